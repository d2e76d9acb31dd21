"""A link for someone else's phone, with its QR code."""

from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from campaigns.accounts.addresses import table_urls


@dataclass(frozen=True)
class PhoneLink:
    url: str
    reachable: bool  # Otherwise it opens only on the computer that runs the server.
    others: tuple["PhoneLink", ...] = ()  # The same link at the computer's other addresses.

    @property
    def address(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def qr(self) -> SafeString:
        return _qr(self.url)


@lru_cache(maxsize=64)  # An invitation's page is made again as each player joins.
def _qr(url: str) -> SafeString:
    code = segno.make_qr(url, error="m")
    # Dark on light in either theme: many cameras cannot read the reverse.
    return mark_safe(code.svg_inline(omitsize=True, dark="#000", light="#fff"))


def phone_link(request: HttpRequest, path: str) -> PhoneLink:
    urls = [origin + path for origin in table_urls(request)]
    if not urls:
        return PhoneLink(request.build_absolute_uri(path), reachable=False)
    others = tuple(PhoneLink(url, reachable=True) for url in urls[1:])
    return PhoneLink(urls[0], reachable=True, others=others)
