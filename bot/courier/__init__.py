"""The process that talks to Telegram: it empties the outbox and, with no webhook, polls."""
