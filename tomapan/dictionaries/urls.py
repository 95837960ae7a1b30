from django.urls import path, re_path

from tomapan.dictionaries import views

app_name = "dictionaries"
urlpatterns = [
    path("manifest.json", views.current_manifest, name="manifest"),
    re_path(
        r"^(?P<version>[0-9a-f]{12})/(?P<name>manifest\.json|[a-z]{3,12}-[a-z]\.txt)\Z",
        views.pinned_file,
        name="file",
    ),
]
