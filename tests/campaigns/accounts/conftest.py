import pytest
from django.test import Client

from campaigns.accounts.services import create_account
from tests.server import PASSWORD


@pytest.fixture
def account(db):
    return create_account("Élan Player", PASSWORD)


@pytest.fixture
def keeper(db):
    """A client signed in as an administrator, whose account is `keeper.user`."""
    client = Client()
    client.user = create_account("Keeper", PASSWORD, administrator=True)
    client.force_login(client.user)
    return client
