"""Films for Chromium's fake camera. The browser itself draws each frame: a code, badly held."""

from typing import NamedTuple

FRAME = {"width": 1280, "height": 720}
_FRAMES_A_SECOND = 30  # at which Chromium plays a Motion JPEG
# A screen seen by a webcam is neither black nor white. It has glare across it, and grain.
_SCENE = """<body style="margin:0; height:100vh; display:grid; place-items:center; overflow:hidden;
    background:#655; perspective:1100px">
<div style="width:{side}px; transform:rotateY({tilt}deg) rotate({turn}deg); filter:blur({blur}px)">{svg}</div>
<style>svg {{ display:block; background:#d8dce4; stroke:#334 }}</style>
<div style="position:fixed; inset:0; background:linear-gradient(120deg, #0003, #fff3)"></div>
<canvas id="grain" width="1280" height="720" style="position:fixed; opacity:0.05"></canvas>"""
_GRAIN = """(seed) => {
    const image = new ImageData(1280, 720);
    for (let place = 0; place < image.data.length; place += 4) {
        image.data.fill((seed = (seed * 48271) % 2147483647) % 256, place, place + 3);
        image.data[place + 3] = 255;
    }
    grain.getContext("2d").putImageData(image, 0, 0);
}"""


class Held(NamedTuple):
    side: int = 560  # pixels, with the white border
    tilt: float = 0  # degrees away from the camera
    turn: float = 7  # degrees, like a wheel
    blur: float = 0.7  # pixels: the standard deviation of a Gaussian


def camera_flags(film):
    return ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]


def photograph(page, svg, held, seed=1):
    """A JPEG. `page` is a spare one, the size of a frame."""
    page.set_content(_SCENE.format(svg=svg, **held._asdict()))
    page.evaluate(_GRAIN, seed)
    return page.screenshot(type="jpeg", quality=80)


def record(film, photographs, seconds_each=0.7):
    """The camera plays it in a loop, from when it is next switched on."""
    film.write_bytes(
        b"".join(each * round(seconds_each * _FRAMES_A_SECOND) for each in photographs)
    )
