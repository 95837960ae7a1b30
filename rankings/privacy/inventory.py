"""Every column that leads to a person, and what erasure does about it.

A test walks all the models, and fails until a new column that points at a player or a seat, or
that holds a file, is listed here. Whoever lists one should think of `document.py` too.
"""

# Rows that say nothing about anyone else.
DELETED = (
    "backoffice.Moderator.player",
    "backoffice.SignInLink.player",
    "bot.Membership.player",
    "daily.Reminder.player",
    "games.Game_awaited.player",
    "games.Notice.player",
    "games.Reminder.player",
    "medals.Progress.player",
    "photobank.Bar.player",
    "photobank.Photo.source",
    "photobank.Photo_revealed_to.player",
    "photobank.Upload.player",
    "rankings.Export.player",
)

# Other people's results rest on these. They stay, and point at a player with no name or id.
KEPT = (
    "backoffice.AuditEntry.member",
    "daily.DailyPhoto.source",
    "daily.Entry.player",
    "games.Game.opener",
    "games.Guess.participant",
    "games.Participant.player",
    "games.Rating.participant",
    "games.Result.participant",
    "games.Round.source",
    "games.Round_insiders.player",
    "medals.MedalGrant.player",
    "rankings.Record.player",
    "rankings.Rivalry.player",
    "rankings.Rivalry.rival",
    "rankings.Totals.player",
    "roles.Ballot.choice",
    "roles.Ballot.voter",
    "roles.Claim.participant",
    "roles.Coup.target",
    "roles.Hack.victim",
    "roles.Pick.victim",
    "roles.Report.participant",
)

# Stored files, and the way from each to the players whose erasure deletes it.
FILES = {
    "photobank.Photo.image": "source",
    "rankings.Export.file": "player",
}
