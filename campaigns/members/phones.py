"""A link for someone else's phone, with its QR code."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from campaigns.accounts.addresses import table_url


@dataclass(frozen=True)
class PhoneLink:
    url: str
    reachable: bool  # Otherwise it opens only on the computer that runs the server.

    @property
    def qr(self) -> SafeString:
        code = segno.make_qr(self.url, error="m")
        # Dark on light in either theme: many cameras cannot read the reverse.
        return mark_safe(code.svg_inline(omitsize=True, dark="#000", light="#fff"))


def phone_link(request: HttpRequest, path: str) -> PhoneLink:
    origin = table_url(request)
    return PhoneLink(origin + path if origin else request.build_absolute_uri(path), origin is not None)
