"""Lists and searches, timed beside a site with a tenth of the fortresses."""

from functools import partial
from statistics import median

import httpx

from benchmarks.site.filling import id_of
from benchmarks.startup import timed
from scripts.local_site import Site

_LISTS = {
    "the first page": "",
    "the last page": f"cursor={id_of(107)}",
    "the last page, most played": f"sort=played&cursor={id_of(500)}.0",
    "a common word": "name=dragon",
    "two words": "name=dragon+cave",
    "one fortress": "name=cave+8043",
    "three letters in none": "name=qzx",
    "a maker": "author=maker77x",
    "two letters in many": "name=ca",
    "two letters in none": "name=qz",
    "the same, most played": "name=qz&sort=played",
    "two letters of no maker": "author=qz",
    "q: a word of many names": "q=dragon",
    "q: the same, a late page": f"q=dragon&cursor={id_of(1900)}.1",
    "q: the same, most played": "q=dragon&sort=played",
    "q: the same, a later page": f"q=dragon&sort=played&cursor={id_of(500)}.250",
    "q: the same, most liked": "q=dragon&sort=liked",
    "q: the same, most remixed": "q=dragon&sort=remixed",
    "q: the same, newest games": "q=dragon&sort=newest&playable=true",
    "q: a word of many notes": "q=sheep",
    "q: a word of most notes": "q=remix",
    "q: the same word, most played": "q=remix&sort=played",
    "q: a plural": "q=wolves",
    "q: one fortress": "q=cave+1443",
    "q: a word in none": "q=unicorn",
    "q: one letter in most": "q=e",
    "q: two letters in none": "q=qz",
    "q: two words that go together": "q=sheep+wolf",
    "q: two words that seldom do": "q=dragon+sheep",
    "q: those, most played": "q=dragon+sheep&sort=played",
    "q: two that never do": "q=sheep+penguin",
    "a tag": "tag=puzzle",
    "a tag, most liked": "tag=puzzle&sort=liked",
    "a tag in none": "tag=unicorn",
}


def compare_lists(database: str, small: Site, large: Site) -> None:
    print(f"\n| List, on {database} | Found | ms with a tenth | with all | Ratio |")
    print("|---|---:|---:|---:|---:|")
    with httpx.Client(trust_env=False) as client:
        for name, query in _LISTS.items():
            urls = [f"{site.url}/api/v1/fortresses?{query}" for site in (small, large)]
            rounds = [[timed(partial(client.get, url)) for url in urls] for _ in range(60)]
            few, many = (1000 * median(times) for times in zip(*rounds, strict=True))
            found = ", ".join(
                str(len(client.get(url).raise_for_status().json()["items"])) for url in urls
            )
            print(f"| {name} | {found} | {few:.1f} | {many:.1f} | {many / few:.1f} |")
