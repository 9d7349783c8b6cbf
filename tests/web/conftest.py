import pytest
from fastapi.testclient import TestClient

from fortress.web.app import create_app
from fortress.web.core.settings import Settings
from fortress.web.startup import prepare_site
from tests.support.texts import ONE_CRATE


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url)


@pytest.fixture
def client(settings):
    """The site, on each kind of database."""
    prepare_site(settings)
    with TestClient(create_app(settings)) as client:
        yield client


@pytest.fixture(scope="session")
def stateless(tmp_path_factory):
    """The site, for routes that store nothing."""
    with TestClient(create_app(Settings(data_dir=tmp_path_factory.mktemp("site")))) as client:
        yield client


@pytest.fixture
def publish(client):
    def publish(name="One Crate", text=ONE_CRATE, **fields):
        body = {"text": text.replace("name: One Crate", f"name: {name}"), **fields}
        answer = client.post("/api/v1/fortresses", json=body)
        assert answer.status_code == 201, answer.text
        return answer.json()

    return publish


@pytest.fixture
def as_owner(client):
    def request(method, receipt, **body):
        url, owner = f"/api/v1/fortresses/{receipt['id']}", f"Bearer {receipt['token']}"
        return client.request(method, url, headers={"Authorization": owner}, json=body)

    return request
