"""Those who call the site in a test. Paths are under /api/v1, except those given to `page`."""

import json
import re
import secrets
from concurrent.futures import ThreadPoolExecutor

from tests.support.texts import ONE_CRATE

PASSWORD = "correct horse"


class Person:
    def __init__(self, client, name=None, **headers):
        self.client, self.name, self.headers = client, name, headers

    def send(self, method, path, /, headers=None, **body):
        headers = {**self.headers, **(headers or {})}
        return self.client.request(method, f"/api/v1{path}", headers=headers, json=body or None)

    def ask(self, method, path, /, **body):
        """The answer to a request that must succeed."""
        answer = self.send(method, path, **body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def get(self, path):
        return self.ask("GET", path)

    def status(self, method, path, /, **body):
        return self.send(method, path, **body).status_code

    def page_data(self, path):
        return json.loads(re.search(r'id="page-data">(.*?)</script>', self.page(path).text)[1])

    def page(self, path):
        return self.client.get(path, headers=self.headers)

    def names(self, path="/fortresses"):
        return [item["name"] for item in self.get(path)["items"]]

    def holding(self, token, name=None):
        return Person(self.client, name, Authorization=f"Bearer {token}")

    def in_a_new_browser(self):
        return Person(self.client, Cookie=f"fortress_visitor={secrets.token_hex()}")

    def sign_in(self, name, password=PASSWORD):
        return self.holding(
            self.ask("POST", "/login", username=name, password=password)["token"], name
        )

    def register(self, name, **more):
        self.ask("POST", "/users", username=name, password=PASSWORD, **more)
        return self.sign_in(name)

    def publish(self, name="One Crate", text=ONE_CRATE, **fields):
        named = text.replace("name: One Crate", f"name: {name}")
        return self.ask("POST", "/fortresses", text=named, **fields)

    def update(self, fortress, text, **fields):
        return self.ask("POST", f"/fortresses/{fortress['id']}/revisions", text=text, **fields)


def exported(person, kind):
    records = map(json.loads, person.send("GET", "/export").text.splitlines())
    return [record for record in records if record["type"] == kind]


def at_once(work, items):
    with ThreadPoolExecutor(30) as pool:
        return list(pool.map(work, items))
