import pytest

from geo.parsing import Kind, read_text
from tests.geo.readings import assert_reads

GOOGLE = "https://www.google.com/maps"


@pytest.mark.parametrize(
    "text",
    [
        "https://www.google.com.ar/maps/@40.42,-3.705,15z",
        "HTTP://MAPS.GOOGLE.CO.UK/maps?ll=40.42,-3.705&z=9",
        "maps.google.es?q=loc:40.42+-3.705",
        "https://maps.google.com/?q=40.42, -3.705",
        "https://maps.google.com/?q=40.42,-3.705(Sol)&ll=1,2",
        "https://maps.google.com/?q=Sol@40.4200,-3.7050",
        "https://maps.google.com/?q=Sol&ll=40.42,-3.705",
        "https://maps.google.com/?saddr=1.5,2.5&daddr=40.42,-3.705",
        f"{GOOGLE}/dir/1.5,2.5/40.42,-3.705/@20,0,5z",
        f"{GOOGLE}/dir//40.42,-3.705/",
        f"{GOOGLE}/dir/A/B/@20,0,5z/data=!2m2!1d2.5!2d1.5!1m5!2m2!1d-3.705!2d40.42",
        f"{GOOGLE}/dir/?api=1&origin=1.5,2.5&destination=40.42%2C-3.705",
        f"{GOOGLE}/@?api=1&map_action=pano&viewpoint=40.42,-3.705",
        f"{GOOGLE}/@?api=1&map_action=map&center=40.42,-3.705",
        f"{GOOGLE}/place/40%C2%B025'12.0%22N+3%C2%B042'18.0%22W/@40,-3,9z",
        f"{GOOGLE}/place/40°25'12.0\"N+3°42'18.0\"W",
        f"{GOOGLE}/place/Calle+12,+28013+Madrid/@40.42,-3.705,17z",
        f"{GOOGLE}/place/Sol/@40.42,-3.705,3a,75y,9h,90t/data=!3d40.5!4d-3.5",
        f"{GOOGLE}/embed?pb=!1m3!1d3037.5!2d-3.705!3d40.42!2m3",
        f"https://consent.google.com/ml?continue={GOOGLE}/search/40.42,%2B-3.705?a%3Db&gl=ES",
        f"https://www.google.com/url?q={GOOGLE}/@40.42,-3.705,9z",
        f"https://maps.app.goo.gl/?link={GOOGLE}/@40.42,-3.705,9z",
        "https://earth.google.com/web/@40.42,-3.705,650a,1000d,35y,0h,0t,0r",
        "https://earth.google.com/web/search/40.42,-3.705/@41,-3,650a,1000d,35y",
        "https://maps.apple.com/?daddr=40.42,-3.705",
        "https://maps.apple.com/?q=40.42,-3.705",
        "https://maps.apple.com/frame?center=40.42%2C-3.705&span=0.1%2C0.1",
        "https://www.openstreetmap.org/way/1#map=17/40.42/-3.705&layers=C",
        "https://www.openstreetmap.org/search?query=40.42%2C-3.705#map=5/1/2",
        "https://www.openstreetmap.org/directions?route=1.5%2C2.5%3B40.42%2C-3.705",
        "https://www.waze.com/es/live-map/directions?to=ll.40.42%2C-3.705",
        "https://waze.com/ul?ll=40.42,-3.705",
        "https://bing.com/maps/default.aspx?cp=1~2&sp=point.40.42_-3.705_Sol",
        "https://www.bing.com/maps?rtp=pos.1.5_2.5~pos.40.42_-3.705",
        "https://yandex.ru/maps/?ll=1,2&pt=-3.705,40.42",
        "https://yandex.com/maps/10435/madrid/?ll=1,2&whatshere%5Bpoint%5D=-3.705%2C40.42",
        "https://yandex.ru/maps/?rtext=1.5,2.5~40.42,-3.705",
        "https://share.here.com/l/40.42,-3.705,Sol",
        "https://osmand.net/map?pin=40.42,-3.705#9/1/2",
        "https://osmand.net/go?lat=40.42&lon=-3.705&z=15",
        "https://osmand.net/map/#15/40.42/-3.705",
        "https://omaps.app/40.42,-3.705/Sol",
        "https://mapy.cz/zakladni?x=-3.705&y=40.42&z=15",
        "https://mapy.com/es/turisticka?source=coor&id=-3.705%2C40.42&x=1&y=2",
        "GEO:40.42,-3.705,650;u=35",
        "geo:40.42,-3.705?q=Puerta+del+Sol",
        "aquí:geo:40.42,-3.705?z=9",
        f"¿será ({GOOGLE}?q=40.42,-3.705)?",
        f"«{GOOGLE}?q=40.42,-3.705»…",
        f"{GOOGLE}?q=40.42,-3.705😎",
        f"https://youtu.be/x y {GOOGLE}/place/Sol y {GOOGLE}?q=40.42,-3.705.",
    ],
)
def test_madrid_is_found_in_any_maps_link(text):
    assert_reads(text, 40.42, -3.705, within=5e-4)


def test_a_waze_link_holds_a_geohash():
    assert_reads("https://waze.com/ul/hu4pruydqqvj", 57.64911, 10.40744)


@pytest.mark.parametrize("start", ["ge0://", "om://", "http://ge0.me/", "https://comaps.at/"])
def test_organic_maps_and_its_relatives_share_a_code(start):
    assert_reads(f"{start}wn_Jpj46aK/Mirador", 43.18652, -4.81673)


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("maps.app.goo.gl/AbC1", "https://maps.app.goo.gl/AbC1"),
        ("(http://goo.gl/maps/AbC1).", "https://goo.gl/maps/AbC1"),
        ("aquí https://maps.app.goo.gl/AbC1?g_st=it!", "https://maps.app.goo.gl/AbC1?g_st=it"),
        ("https://yandex.ru/maps/-/CDx1", "https://yandex.ru/maps/-/CDx1"),
        ("https://mapy.cz/s/abc", "https://mapy.cz/s/abc"),
        ("https://her.is/3abc", "https://her.is/3abc"),
    ],
)
def test_a_short_link_is_handed_back_clean(text, url):
    reading = read_text(text)
    assert (reading.kind, reading.url, reading.point) == (Kind.SHORT_LINK, url, None)


@pytest.mark.parametrize(
    "text",
    [
        GOOGLE,
        "https://maps.google.com/?cid=1234567890",
        "https://maps.google.com/?q=95.5,3.5&ll=40.42,-3.705",
        f"{GOOGLE}/dir/40.42,-3.705/Toledo",
        "https://osm.org/go/",
        "https://osm.org/go/a$b",
        "https://waze.com/ul?q=Sol",
        "https://w3w.co/uno.dos.tres",
        "https://maps.app.goo.gl/",
        "geo:0,0?q=Puerta+del+Sol",
        "geo:91,0",
    ],
)
def test_a_map_link_without_a_position_is_malformed(text):
    assert read_text(text).kind is Kind.MALFORMED


@pytest.mark.parametrize(
    "text",
    [
        "https://google.com.example.org/maps/@40.4200,-3.7050,9z",
        "https://notgoogle.com/maps/@40.4200,-3.7050,9z",
        "https://google.example/maps/@40.4200,-3.7050,9z",
        "https://example.org/google.com/maps/@40.4200,-3.7050,9z",
        "https://maps.google.com@example.org/?q=40.4200,-3.7050",
        "https://maps.app.goo.gl.example.org/abc",
        "https://maps.app.goo.gl:8443/abc",
        "https://www.google.com/mapsearch?q=40.4200,-3.7050",
        "https://www.google.com/url?q=https://example.org/",
        "https://goo.gl/abc",
        "https://wiki.openstreetmap.org/wiki/Shortlink",
        "https://www.waze.com/es/about",
        "https://[broken/maps",
    ],
)
def test_a_link_to_anywhere_else_is_chatter(text):
    assert read_text(text).kind is Kind.CHATTER
