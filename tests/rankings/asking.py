def ask(player, chat, command):
    player.say(chat, command)
    return chat.last


def rows(message):
    """The lines under a ranking's heading."""
    return message.text.split("\n\n", 1)[1].splitlines()
