# Completes a restore. The laptop adds a call, and puts this on the flash once every file is staged.
# Until it has removed itself, main.py and the laptop run it first, so a power cut only delays it.
import os


def switch(stage: str, folder: str, obsolete: "list[str]", this_file: str) -> None:
    for name in os.listdir(folder):
        if name in obsolete:
            os.remove(folder + "/" + name)
    for name in os.listdir(stage):
        os.rename(stage + "/" + name, folder + "/" + name)
    os.remove(this_file)
    os.rmdir(stage)
