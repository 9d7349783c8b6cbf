from typing import TypeVar

from pydantic import Field

from fortress.lab.pictures import CreaturesPicture, Footage, TagPicture
from fortress.lab.settings import CreaturesRun, Species, Step, TagRun
from fortress.web.core.schemas import Body
from fortress.web.core.updates import Update


class Shot(Body):
    step: Step = Field(0, description="Of the first frame.")
    frames: int = Field(1, ge=1, le=120)
    every: int = Field(1, ge=1, le=100, description="The steps from one frame to the next.")
    watch: int | None = Field(
        None, ge=1, le=2**31, description="The id of one to describe in full."
    )

    @property
    def steps(self) -> range:
        return range(self.step, self.step + self.frames * self.every, self.every)


class TagShot(Shot):
    run: TagRun


class CreaturesShot(Shot):
    run: CreaturesRun


AnyShot = TypeVar("AnyShot", TagShot, CreaturesShot)


class SpeciesRequest(Body):
    run: CreaturesRun
    step: Step


class TagUpdate(Update[Footage[TagPicture]]):
    pass


class CreaturesUpdate(Update[Footage[CreaturesPicture]]):
    pass


class SpeciesUpdate(Update[Species]):
    pass
