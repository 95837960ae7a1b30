import json
from io import BytesIO

from PIL import Image

from tests.playground import schema
from tests.samples import SAMPLES_DIR

TOKEN = "123456:test-token"


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


class HttpBot:
    """A bare client. With the samples at hand, it checks every result against the schema."""

    def __init__(self, http):
        self.http = http

    def post(self, method, **params):
        path = f"/bot{TOKEN}/{method}"
        files = {k: ("file.jpg", params.pop(k)) for k in list(params) if type(params[k]) is bytes}
        if not files:
            return self.http.post(path, json=params)
        form = {k: v if isinstance(v, str) else json.dumps(v) for k, v in params.items()}
        return self.http.post(path, data=form, files=files)

    def call(self, method, **params):
        body = self.post(method, **params).json()
        assert body["ok"], body
        if SAMPLES_DIR.is_dir():
            schema.check_result(method, body["result"])
        return body["result"]

    def refusal(self, method, **params):
        response = self.post(method, **params)
        body = response.json()
        assert (body["ok"], body.get("error_code")) == (False, response.status_code), body
        return f"{response.status_code} {body['description']}"

    def say(self, chat, text="Hola", **params):
        self.call("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.last

    def updates(self, **params):
        """Fetch the waiting updates and confirm them, as (kind, content) pairs."""
        updates = self.call("getUpdates", **params)
        if updates:
            self.call("getUpdates", offset=updates[-1]["update_id"] + 1)
        return [(k, v) for update in updates for k, v in update.items() if k != "update_id"]


def keyboard(**data_by_label):
    row = [{"text": label, "callback_data": data} for label, data in data_by_label.items()]
    return {"inline_keyboard": [row]}


def jpeg(width=64, height=48, **options):
    file = BytesIO()
    Image.new("RGB", (width, height), "teal").save(file, "JPEG", **options)
    return file.getvalue()
