"""What a route is given: the service's one database, a collection in it, and the jobs."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Path, Request

from semkg.collection import Collection
from semkg.graph.database import Database
from semkg.service.failures import Busy
from semkg.service.jobs import Jobs

TURNS = 3  # questions that rank events at one time. More would only starve the quick ones.


async def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


Shared = Annotated[Database, Depends(_database)]
Work = Annotated[Jobs, Depends(_jobs)]


async def _collection(
    collection: Annotated[str, Path(examples=["default"])], database: Shared
) -> Collection:
    return Collection(collection, database)


Opened = Annotated[Collection, Depends(_collection)]


async def _turn(request: Request) -> AsyncIterator[None]:
    turns: asyncio.Semaphore = request.app.state.turns
    async with turns:
        if await request.is_disconnected():  # as the page does when its options change again
            raise Busy("The client left while it was waiting.")
        yield


IN_TURN = [Depends(_turn, scope="function")]
