"""The real server, with one more route: the floor that an action's time is compared with."""

import os

import django

from voidscreen import cli

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = cli.SETTINGS
    django.setup()

    from django.contrib.auth.decorators import login_required
    from django.http import HttpResponse
    from django.urls import path

    from voidscreen.urls import urlpatterns

    @login_required
    def floor(request):
        return HttpResponse(str(request.user.memberships.count()))

    urlpatterns.insert(0, path("floor/", floor))
    cli.main()
