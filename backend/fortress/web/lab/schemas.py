from typing import TypeVar

from pydantic import Field

from fortress.lab.settings import CreaturesSetup, Species, Step, TagSetup
from fortress.lab.snapshots import CreaturesSnapshot, Recording, TagSnapshot
from fortress.web.core.http.schemas import Body
from fortress.web.core.jobs.updates import Update


class FramesRequest(Body):
    step: Step = Field(0, description="The step of the first frame.")
    frames: int = Field(1, ge=1, le=120)
    every: int = Field(1, ge=1, le=100, description="The steps from one frame to the next.")
    watch: int | None = Field(
        None, ge=1, le=2**31, description="The id of an agent or creature to describe in full."
    )

    @property
    def steps(self) -> range:
        return range(self.step, self.step + self.frames * self.every, self.every)


class TagFramesRequest(FramesRequest):
    run: TagSetup


class CreaturesFramesRequest(FramesRequest):
    run: CreaturesSetup


AnyFramesRequest = TypeVar("AnyFramesRequest", TagFramesRequest, CreaturesFramesRequest)


class SpeciesRequest(Body):
    run: CreaturesSetup
    step: Step


class TagUpdate(Update[Recording[TagSnapshot]]):
    pass


class CreaturesUpdate(Update[Recording[CreaturesSnapshot]]):
    pass


class SpeciesUpdate(Update[Species]):
    pass
