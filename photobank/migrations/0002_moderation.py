import django.db.models.deletion
from django.db import migrations, models

import photobank.models

STATES = [
    ("unplayed", "Unplayed"),
    ("played", "Played"),
    ("withdrawn", "Withdrawn"),
    ("retired", "Retired"),
    ("removed", "Removed"),
]


def give_keys(apps, schema_editor):
    photos = apps.get_model("photobank", "Photo").objects
    for pk in list(photos.values_list("pk", flat=True)):
        photos.filter(pk=pk).update(key=photobank.models.new_key())


class Migration(migrations.Migration):
    dependencies = [("bot", "0002_mode_switches"), ("photobank", "0001_initial")]

    operations = [
        migrations.AddField("photo", "key", models.CharField(max_length=24, null=True)),
        migrations.RunPython(give_keys, migrations.RunPython.noop),
        migrations.AlterField(
            "photo",
            "key",
            models.CharField(
                default=photobank.models.new_key,
                help_text="Names it to administrators: ids in a row would show which came together.",
                max_length=24,
                db_index=True,
            ),
        ),
        migrations.AlterField(
            "photo", "state", models.CharField(choices=STATES, default="unplayed", max_length=9)
        ),
        migrations.AddField(
            "photo", "removed_from", models.CharField(blank=True, choices=STATES, max_length=9)
        ),
        migrations.AddField("photo", "removal_reason", models.CharField(blank=True, max_length=200)),
        migrations.CreateModel(
            name="Bar",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("group", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="bars", to="bot.group")),
                ("player", models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="bars", to="bot.player")),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("group", "player"), name="one_bar")]},
        ),
    ]
