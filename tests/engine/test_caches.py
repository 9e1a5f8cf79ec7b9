import sys
from functools import cache
from types import ModuleType

from kiosk.engine.caches import forget


def painter_in(module_name, monkeypatch):
    module = ModuleType(module_name)
    module.paint = cache(lambda: object())
    module.paint.__module__ = module_name
    monkeypatch.setitem(sys.modules, module_name, module)
    return module


def test_one_game_keeps_its_art_and_shared_art_stays_too(monkeypatch):
    names = ("fair.tag.art", "fair.tags.art", "fair.darts", "shared.art")
    modules = [painter_in(name, monkeypatch) for name in names]
    modules[2].imported = modules[3].paint
    before = [module.paint() for module in modules]
    forget("fair", but="tag")
    kept = [module.paint() is art for module, art in zip(modules, before, strict=True)]
    assert kept == [True, False, False, True]
