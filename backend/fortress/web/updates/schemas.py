from pydantic import BaseModel, Field


class UpdatePreview(BaseModel):
    name: str = Field(description="As it is now.")
    revision: int = Field(description="The current one, with which it was compared.")
    held_revision: int | None = Field(description="One that awaits review, and would be replaced.")
    unchanged: bool = Field(description="It repeats the newest revision, and would get a 409.")
    held: bool = Field(description="Whether it would wait for a moderator.")
    changes: list[str]
    kept_scores: list[int] = Field(description="Its levels whose leaderboards would go on.")
    fresh_scores: list[int] = Field(description="Those whose leaderboards would start empty.")
    restored_scores: list[int] = Field(description="Those that would get earlier scores back.")
