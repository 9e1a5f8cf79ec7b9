"""The page's addresses, and the headers on every reply."""

import io
import logging
from collections.abc import Callable
from functools import partial
from http import HTTPStatus

import flask
from flask import Response, request
from werkzeug.exceptions import HTTPException

from kiosk.base import settings
from kiosk.base.i18n import N_, Translator, translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.packs import limits, problems
from kiosk.packs.media.sizes import HEAD_BYTES, most_bytes
from kiosk.web import art, preview, report, texts
from kiosk.web.rendering import render
from kiosk.web.starters import starters
from kiosk.web.upload import REQUEST_BYTES, Upload, upload_of
from kiosk.web.worker_pool import BusyError, WorkerPool

log = logging.getLogger(__name__)

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; media-src data:; connect-src 'self'; form-action 'none'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_BUSY = N_("Many files are being checked just now. Try again in a moment.")
_TOO_HARD = N_("This file is too much for the page to read. Split it, or save it as plain text.")
_NOT_UNDERSTOOD = N_("The server did not understand that. Open the page again in a new tab.")
_ART_SECONDS = 3600


def create_app(pool: WorkerPool, language: str | None = None) -> flask.Flask:
    """The page opens in `language`, or else in the browser's."""
    app = flask.Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    artwork = in_child(art.paint, seconds=300, megabytes=1000)
    jobs: dict[str, Callable[[Upload], object]] = {
        "check": report.check,
        "preview": preview.preview,
        "editable": texts.editable,
        "download": texts.download,
    }

    def request_translator() -> Translator:
        accepted = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
        choices = (request.args.get("lang"), language, *accepted)
        return translator(next((c for c in choices if c in LANGUAGES), settings.LANGUAGE.default))

    def refusal(
        text: str, status: int, most: int = limits.MEDIA_FILE_BYTES
    ) -> tuple[dict[str, str], int]:
        return {"refusal": request_translator()(text, limit=most >> 20)}, status

    @app.get("/")
    def page() -> str:
        code = request_translator().language
        return render("page", code, language=code, limits=limits, head=HEAD_BYTES)

    @app.get("/art/<name>")
    def picture(name: str) -> Response:
        if name not in artwork:
            flask.abort(HTTPStatus.NOT_FOUND)
        return flask.send_file(io.BytesIO(artwork[name]), download_name=name, max_age=_ART_SECONDS)

    @app.get("/starter/<any(template, spreadsheet, example):kind>")
    def starter(kind: str) -> Response:
        name, content = starters(request_translator())[kind]
        return flask.send_file(io.BytesIO(content), download_name=name, as_attachment=True)

    @app.post(f"/<any(admit, {', '.join(jobs)}):job>")
    def work(job: str) -> flask.typing.ResponseReturnValue:
        try:
            upload = upload_of(request.get_json(cache=False), request_translator().language)
        except (ValueError, RecursionError):
            return refusal(_NOT_UNDERSTOOD, HTTPStatus.BAD_REQUEST)
        if upload.size > (most := most_bytes(upload.data)):
            status = HTTPStatus.OK if job == "admit" else HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            return refusal(problems.FILE_TOO_LARGE.text, status, most)
        if job == "admit":  # a large file asks before it is sent
            return {}
        try:
            return Response(pool.run(partial(jobs[job], upload)), mimetype="application/json")
        except BusyError:
            return refusal(_BUSY, HTTPStatus.SERVICE_UNAVAILABLE)
        except ChildError:  # its traceback may quote the file, which no log is to keep
            log.warning("gave up on a file of %d bytes (%s)", len(upload.data), job)
            return refusal(_TOO_HARD, HTTPStatus.UNPROCESSABLE_ENTITY)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> flask.typing.ResponseReturnValue:
        if request.method != "POST":
            return error
        large = error.code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        text = problems.FILE_TOO_LARGE.text if large else _NOT_UNDERSTOOD
        return refusal(text, error.code or HTTPStatus.BAD_REQUEST)

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return app
