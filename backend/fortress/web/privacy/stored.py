"""All that the site stores, as its page tells it. The tests hold this list against the code."""

from dataclasses import dataclass

from fortress.web.accounts import cookies


@dataclass(frozen=True)
class Stored:
    title: str
    what: str
    seen_by: str
    kept: str
    # Its tables, cookies or browser keys. A key is named up to its second dot.
    names: tuple[str, ...] = ()
    download: tuple[str, ...] = ()  # its parts of the download of one's data


_WITH_THE_ACCOUNT = "Until you delete your account."
_THIS_BROWSER = "Anyone who uses this browser."
_UNTIL_CLEARED = "Until you or the browser clear this site's data."

IN_THE_DATABASE = (
    Stored(
        "Your account",
        "Your username, the day that you joined, a hash of your password, and your e-mail address"
        " if you gave one. Also whether you are a moderator, or banned.",
        "Everyone sees your username and that day. Only you see the address,"
        " which is used only to recover your password.",
        _WITH_THE_ACCOUNT,
        names=("users",),
        download=("account",),
    ),
    Stored(
        "Sign-ins and tokens",
        "A hash of each sign-in, recovery link and API token, with its time and any name.",
        "You see your API tokens' names.",
        "A sign-in works for 30 days, and a recovery link for an hour."
        " An API token stays until you revoke it.",
        names=("tokens",),
        download=("tokens",),
    ),
    Stored(
        "Drafts in your account",
        "What you make in the studio while you are signed in, with its times and earlier states.",
        "Only you. Moderators cannot see them.",
        "Until 30 days after you delete one, or until you delete it for good or delete your"
        " account. Earlier states are thinned as they age.",
        names=("drafts", "draft_states"),
        download=("drafts",),
    ),
    Stored(
        "Published fortresses",
        "All that is in the file, its comments included, with its maker and its time. One published"
        " while signed out has a hash of that browser's cookie in place of a maker.",
        "Everyone, and it is in the open data set. If it is unlisted, whoever has the link."
        " If it is held or hidden, its maker and the moderators.",
        "Until you delete it. An empty marker then stays, so that remixes keep their place."
        " Copies that others have made stay theirs.",
        names=("fortresses",),
        download=("fortresses",),
    ),
    Stored(
        "Revisions",
        "Each version of a fortress that you published, with its time, your note and what changed.",
        "Those who can see the fortress. One that is held, refused or hidden shows only to its"
        " maker and the moderators.",
        "Until you delete the fortress. An update does not erase the revisions before it.",
        names=("revisions",),
        download=("revisions",),
    ),
    Stored(
        "What follows from a fortress",
        "Its family, its borrowed entities, the words that find it, the solver's answers,"
        " its part in the site's figures, and whether the moderators have picked it.",
        "Those who can see the fortress.",
        "Until the fortress is deleted. Its place in its family stays.",
        names=(
            *("line_members", "forks", "credits", "name_keys", "search_entries"),
            *("verdicts", "action_uses", "shares", "totals"),
        ),
    ),
    Stored(
        "The sprite generator",
        "If the site's operator has trained one: what it learned from the library, and from the"
        " named sprites of fortresses that were then in the gallery.",
        "Anyone who asks for a sprite sees what it draws, which can resemble those.",
        "Until the operator trains it again, or deletes it.",
        names=("sprite_generators",),
    ),
    Stored(
        "Your backpack",
        "The entities that you saved, and the last few that you took out.",
        "Only you.",
        "Until later ones replace those that you took out, or you delete your account.",
        names=("backpack_items",),
        download=("backpack", "taken_out_of_backpack"),
    ),
    Stored(
        "Likes",
        "Which fortresses you like.",
        "Only you. Others see how many like each.",
        "Until you take the like back, or delete your account.",
        names=("likes",),
        download=("likes",),
    ),
    Stored(
        "Scores",
        "The keys of the best run that you added for a level, its time, and whether it had a hint."
        " One added while signed out has a hash of that browser's cookie.",
        "Those who can see the fortress, with your username.",
        "Until you better it, or delete your account.",
        names=("scores",),
        download=("scores",),
    ),
    Stored(
        "Plays",
        "A hash of the fortress and of your account or cookie, so that each counts once a day."
        " With neither, it is of your network address and your browser's name.",
        "No one. Everyone sees the count.",
        "Until an hour after the day ends.",
        names=("plays",),
    ),
    Stored(
        "Level counts",
        "For each level of a game, how many began it and how many won it, but not who."
        " So that you count once, each also leaves a hash among the plays, for the day.",
        "Only the game's maker.",
        "Until the game is deleted.",
        names=("level_counts",),
        download=("level_counts",),
    ),
    Stored(
        "Reports",
        "What you reported, why and when. If you are signed out, a hash of your cookie or your"
        " network address stands for you.",
        "The moderators see the reason, but not who gave it.",
        "Until a moderator dismisses it, or you delete your account.",
        names=("reports", "comment_reports"),
        download=("reports", "comment_reports"),
    ),
    Stored(
        "Comments",
        "Your words, their time, the revision that they are about, and any run that you attached.",
        "Those who can see the fortress, with your username."
        " If a comment is held or hidden, only you and the moderators.",
        "Until you or the fortress's maker delete it, or the fortress or your account is deleted.",
        names=("comments",),
        download=("comments",),
    ),
    Stored(
        "Your inbox",
        "Who commented on your fortresses, remixed them, used their entities or added a score,"
        " who answered you, and whether you have read of it.",
        "Only you. What you do with others' fortresses shows in their inboxes, once it is public.",
        "For 90 days, or until the fortress or either account is deleted.",
        names=("notices",),
        download=("inbox",),
    ),
)

IN_COOKIES = (
    Stored(
        "Your sign-in",
        "A random token that keeps you signed in.",
        "Only this site.",
        "For 30 days, or until you sign out.",
        names=(cookies.SIGN_IN,),
    ),
    Stored(
        "This browser",
        "A random token that tells this browser from others. It lets you edit what you published"
        " while signed out, and is what your plays and limits are counted by then.",
        "Only this site.",
        "For a year after your last visit.",
        names=(cookies.VISITOR,),
    ),
)

IN_THE_BROWSER = (
    Stored(
        "Your account's drafts",
        "Those that have not reached your account yet, and the few that you used last.",
        "The studio shows them only to you. Someone who inspects this browser could read them.",
        "Until you sign out, or you or the browser clear this site's data.",
        names=("fortress.account",),
    ),
    Stored(
        "Signed-out drafts",
        "What you make in the studio while you are signed out. The site reads a draft to check it"
        " or to give ideas, and does not keep it.",
        _THIS_BROWSER,
        "Until you delete them, or you or the browser clear this site's data.",
        names=("fortress.draft", "fortress.unlisted"),
    ),
    Stored(
        "Declined drafts",
        "Which signed-out drafts an account chose not to take in, as hashes that name no one.",
        _THIS_BROWSER,
        _UNTIL_CLEARED,
        names=("fortress.declined",),
    ),
    Stored(
        "Preferences",
        "Such as speed, sound and sprites, and which panels are open.",
        _THIS_BROWSER,
        _UNTIL_CLEARED,
        names=(
            *("fortress.player", "fortress.inside", "fortress.sound"),
            *("fortress.look", "fortress.notes"),
        ),
    ),
    Stored(
        "Progress",
        "The levels that you began or won, where you took a hint, the seeds that you chose,"
        " and your place in the tutorial.",
        "Pages show it only to you if you were signed in, and otherwise to anyone at this browser.",
        "Until someone signs out here, or you or the browser clear this site's data."
        " What you did signed in goes only when you yourself sign out.",
        names=(
            *("fortress.progress", "fortress.counted", "fortress.hinted"),
            *("fortress.seed", "fortress.tutorial"),
        ),
    ),
    Stored(
        "What a tab is doing",
        "Your runs, experiments, lessons and ranks, comments that you have not sent,"
        " and a message for the next page.",
        "Anyone who uses that tab.",
        "Until you close the tab, or sign out.",
        names=(
            "fortress.runs",
            "fortress.experiment",
            "fortress.teaching",
            "fortress.ranks",
            "fortress.outcome",
            "fortress.unsent",
        ),
    ),
)

ELSEWHERE = (
    Stored(
        "The log",
        "For each request, its time, the kind of page, the outcome and how long it took."
        " It has no network address, username or search. A fault adds its details,"
        " such as the address of a mail that was refused.",
        "Whoever runs this site.",
        "For as long as they choose.",
    ),
    Stored(
        "Limits",
        "How often each account, cookie and network address has lately done things such as"
        " publishing or signing in.",
        "No one.",
        "For an hour at most.",
    ),
)

PLACES = {
    "In the site's database": IN_THE_DATABASE,
    "In cookies": IN_COOKIES,
    "In your browser": IN_THE_BROWSER,
    "In logs and counters": ELSEWHERE,
}
