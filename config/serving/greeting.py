"""What `serve` prints once it is up: where to go, and what to do next."""

from django.conf import settings

from bot import identity


def lines(local_url: str, *, bot: str | None, setup_path: str | None) -> str:
    site = settings.PUBLIC_URL or local_url
    places = {"Home": f"{site}/", "Tomapan": f"{site}/tomapan/"}
    if settings.PLAYGROUND:
        places["Topos, in the browser"] = f"{site}/playground/"
    places["Back office"] = f"{site}/admin/"
    if setup_path:
        places["Make its first superuser (works once)"] = site + setup_path
    if bot:
        places[f"Add @{bot} to a group"] = identity.add_to_group_link(bot)
    width = max(map(len, places))
    table = [f"  {name:<{width}}  {address}" for name, address in places.items()]
    return "\n".join(["Topos is running. Ctrl-C stops it.", "", *table, "", _next_step(bot)])


def _next_step(bot: str | None) -> str:
    if not bot:
        return (
            "To play in Telegram, send /newbot to https://t.me/BotFather and start again with\n"
            "TELEGRAM_BOT_TOKEN set to the token that it gives you. See docs/telegram.md."
        )
    how = "by webhook" if settings.PUBLIC_URL else "by long polling"
    return f"Updates arrive {how}. In the group, send the bot some photos and type /jugar."
