"""What a group's owner and members do to it."""

from collections.abc import Sequence
from dataclasses import replace

from playground.botapi import events
from playground.botapi.actors.chats import Chat
from playground.botapi.actors.users import User
from playground.botapi.state import ChatType, Json, Membership, State

TOPIC_COLOUR = 0x6FB9F0


def new_group_id(state: State, kind: ChatType) -> int:
    return -(1_002_000_000_000 if kind == "supergroup" else 4_000_000_000) - state.next_serial()


class Group(Chat):
    @property
    def title(self) -> str:
        return self.record.title

    @property
    def allowed_reactions(self) -> list[str] | None:
        """The reactions that the group allows; None allows them all."""
        return self.record.allowed_reactions

    @allowed_reactions.setter
    def allowed_reactions(self, emoji: list[str] | None) -> None:
        with self.world.changing():
            self.record.allowed_reactions = None if emoji is None else list(emoji)

    def add_bot(self, by: User | None = None, admin: bool = True, can_delete: bool = True) -> None:
        with self.world.changing() as state:
            adder = by.id if by else self._owner_id
            events.join(self.world, self.record, state.bot_id, _role(admin, can_delete), by=adder)

    def set_bot_rights(self, admin: bool = True, can_delete: bool = True) -> None:
        self._set_role(self.world.state.bot_id, _role(admin, can_delete))

    def remove_bot(self) -> None:
        with self.world.changing() as state:
            events.leave(self.world, self.record, state.bot_id, by=self._owner_id)

    def add(self, user: User) -> None:
        with self.world.changing():
            events.join(self.world, self.record, user.id, Membership("member"), by=user.id)

    def remove(self, user: User) -> None:
        with self.world.changing():
            events.leave(self.world, self.record, user.id, by=user.id)

    def promote(self, user: User) -> None:
        self._set_role(user.id, Membership("administrator", can_delete=True))

    def demote(self, user: User) -> None:
        self._set_role(user.id, Membership("member"))

    def rename(self, title: str) -> None:
        with self.world.changing():
            self.record.title = title
            text, service = f"Renamed to {title}", {"new_chat_title": title}
            events.post_service(self.world, self.record, self._owner_id, text, service)

    def topic(self, name: str) -> int:
        if not self.record.is_forum:
            raise ValueError(f"{self.title} is not a forum")
        with self.world.changing():
            thread = len(self.record.messages) + 1  # a topic's id is that of its first message
            self.record.topics[thread] = name
            service = {"forum_topic_created": {"name": name, "icon_color": TOPIC_COLOUR}}
            events.post_service(
                self.world, self.record, self._owner_id, f"New topic {name}", service, thread=thread
            )
            return thread

    def close_general(self, closed: bool = True) -> None:
        """Close a forum's General topic, or reopen it. The bot cannot write in a closed one."""
        if not self.record.is_forum:
            raise ValueError(f"{self.title} is not a forum")
        with self.world.changing():
            self.record.general_closed = closed
            what = "closed" if closed else "reopened"
            service: Json = {f"forum_topic_{what}": {}}
            events.post_service(self.world, self.record, self._owner_id, f"Topic {what}", service)

    def upgrade(self, order: Sequence[str] = ("to", "from", "joined")) -> None:
        """Become a supergroup, with a new id. The bot hears of it in the given order."""
        if self.record.type != "group":
            raise ValueError(f"{self.title} is already a supergroup")
        if unknown := set(order) - {"to", "from", "joined"}:
            raise ValueError(f"Unknown steps of an upgrade: {sorted(unknown)}")
        with self.world.changing() as state:
            world, old, owner = self.world, self.record, self._owner_id
            new = replace(old, type="supergroup", members=dict(old.members), messages=[], topics={})
            new.id = old.migrated_to = new_group_id(state, "supergroup")
            new.migrated_from = old.id
            self.record = state.chats[new.id] = new
            world.actors[id(new)] = self
            for step in order:
                if step == "to":
                    service = {"migrate_to_chat_id": new.id}
                    events.post_service(world, old, owner, "Upgraded to a supergroup", service)
                elif step == "from":
                    service = {"migrate_from_chat_id": old.id}
                    events.post_service(world, new, owner, "Upgraded from a group", service)
                elif new.membership(state.bot_id).is_present:
                    was = Membership("left")
                    events.tell_of_membership(world, new, state.bot_id, was, by=owner)

    @property
    def _owner_id(self) -> int:
        """Whoever acts when nobody is named: the owner, or the first member once the owner left."""
        members = self.record.members
        return max(members, key=lambda i: (members[i].status == "creator", members[i].is_present))

    def _set_role(self, user_id: int, role: Membership) -> None:
        with self.world.changing():
            events.require_member(self.world, self.record, user_id)
            events.set_membership(self.world, self.record, user_id, role, by=self._owner_id)


def _role(admin: bool, can_delete: bool) -> Membership:
    return Membership("administrator", can_delete) if admin else Membership("member")
