"""Static files go out compressed and cached for good, with no build step."""

import hashlib
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile

TEXT_TYPES = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


@lru_cache(maxsize=1024)
def version(name: str) -> str:
    """A digest of a static file's content, so that every machine gives it the same address."""
    found = finders.find(name)
    if not found or not Path(found).is_file():
        return ""
    return hashlib.sha256(Path(found).read_bytes()).hexdigest()[:10]


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        digest = "" if settings.DEBUG or not name else version(name)
        return f"{super().url(name)}?v={digest}" if digest else super().url(name)


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if request.GET.get("v") == version(request.path_info.removeprefix(self.static_prefix)):
            response["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


class CompressText(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        whole = response.status_code != HTTPStatus.PARTIAL_CONTENT
        if whole and response.get("Content-Type", "").startswith(TEXT_TYPES):
            return super().process_response(request, response)
        return response
