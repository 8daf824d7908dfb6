from tests.generated import FILES, ROOT

for name, content in FILES.items():
    (ROOT / name).write_text(content(), encoding="utf-8")
    print(f"wrote {name}")
