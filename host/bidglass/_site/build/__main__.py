from bidglass._site.build.folder import ROOT, build

build(folder := ROOT / "build" / "site")
size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
print(f"The site is in build/site ({size / 1e6:.1f} MB). To try it at http://127.0.0.1:8000/, run:")
print("python3 -m http.server --bind 127.0.0.1 --directory build/site")
