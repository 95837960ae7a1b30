"""What the bot learns about groups, for the apps above it. Sent inside the transaction."""

from django.dispatch import Signal

bot_removed = Signal()  # group, now
group_upgraded = Signal()  # group, now
zone_changed = Signal()  # group, now
member_left = Signal()  # group, player, now
player_unreachable = Signal()  # player, now
# A receiver that answers the player returns True, and the bot's own greeting is left out.
player_started = Signal()  # player, group (if they came by its link), now
# `bot.locks` holds the group, and asks the app that knows of games to lock its active one.
locking_game = Signal()  # group
# A page about a group is about to be read: whatever a queued job has yet to count is counted now.
page_opening = Signal()  # group, now
