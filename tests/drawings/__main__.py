import shutil
from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from campaigns.demo import PICTURES
from tests.drawings.handouts import HANDOUTS
from tests.drawings.portraits import PORTRAITS

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(device_scale_factor=2)
    for name, drawing in (PORTRAITS | HANDOUTS).items():
        page.set_content(drawing)
        with Image.open(BytesIO(page.locator("svg").screenshot())) as image:
            image.convert("RGB").reduce(2).save(PICTURES / f"{name}.webp", quality=86, method=6)
