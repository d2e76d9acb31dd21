from django.db import models

from campaigns.store.models import Campaign


class Picture(models.Model):
    """One image, however many things show it. It never changes. It is not game state, nor are its uses."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=32, help_text="Of its full size. Its address has it.")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    length = models.PositiveIntegerField(help_text="Of its full size, in bytes.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "digest"], name="each_picture_once")]

    def __str__(self) -> str:
        return self.digest


class Rendition(models.Model):
    """A picture's WebP file in one size. It is in the database so that every process and backup has it."""

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="renditions")
    size = models.CharField(max_length=10)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picture", "size"], name="each_size_once")]

    def __str__(self) -> str:
        return f"Picture {self.picture_id}, {self.size}"


class Portrait(models.Model):
    """A character's picture, or one that he had and can be given back."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="portraits")
    subject = models.PositiveBigIntegerField()
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="portraits")
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subject", "picture"], name="each_portrait_once"),
            models.UniqueConstraint(
                fields=["campaign", "subject"], condition=models.Q(removed=False), name="one_portrait_each"
            ),
        ]

    def __str__(self) -> str:
        return f"Portrait of {self.subject}"
