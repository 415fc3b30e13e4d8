"""The errors that semkg raises, split by what the user must do next."""


class Error(Exception):
    """Something failed. The message names the cause and, where there is one, the remedy."""


class InvalidInput(Error):
    """An argument, option or file cannot be used as given: correct it and try again."""


class WrongUsage(InvalidInput):
    """An option's value could never be right, whatever the documents: correct the call."""


class LimitExceeded(InvalidInput):
    """The input is larger than a stated limit: split it or narrow it."""


class NothingFound(Error):
    """The request was sound, but nothing answers it."""


class Unavailable(Error):
    """The database or a download cannot be reached or used: mend the set-up and try again."""
