from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    is_referee = models.BooleanField(
        "may start campaigns", default=False, help_text="Anyone can be invited into a campaign without this."
    )
