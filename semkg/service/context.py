"""What a route is given: the service's one database, a collection in it, and the jobs."""

from typing import Annotated

from fastapi import Depends, Path, Request

from semkg.collection import Collection
from semkg.graph.database import Database
from semkg.service.jobs import Jobs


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
