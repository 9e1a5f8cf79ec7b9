"""A stand-in for the doctor. A child process imports it, so this module is kept small."""

from kiosk.base.health import Finding, Health


def healthy(_language, _data, _calendar):
    return [Finding("display", Health.OK, "A screen is connected: HDMI-A-1.")]
