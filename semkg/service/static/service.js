// Requests to the service, and the token that goes with them.

export class Failure extends Error {
  constructor(status, detail) {
    // The closing advice on which command to run is for the terminal.
    super(detail.replace(/(?<=\. )(?:[^.`]*`semkg [^`]*`[^.]*\.\s*)+$/, (all) => (status === 404 ? "" : all)));
    this.status = status;
  }
}

// A cookie would also go to every other port of this host, so the tab keeps the token.
export const signIn = (token) => sessionStorage.setItem("token", token.trim());
export const signedIn = () => Boolean(sessionStorage.getItem("token"));

export async function ask(path, options = {}) {
  const headers = { Authorization: `Bearer ${sessionStorage.getItem("token")}` };
  const response = await fetch(path, { ...options, headers }).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new Failure(0, "The service does not answer. Check that semkg serve is still running.");
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("signed-out"));
  const body = await response.json().catch(() => ({}));
  throw new Failure(response.status, body.detail ?? `The service answered ${response.status}.`);
}

export const json = async (path, options) => (await ask(path, options)).json();
export const text = async (path, options) => (await ask(path, options)).text();
