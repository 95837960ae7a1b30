"""The site's URLs as they are with no token."""

from django.urls import include, path

from config import urls

urlpatterns = [*urls.urlpatterns, path("playground/", include("playground.urls"))]
