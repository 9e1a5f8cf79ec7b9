from kiosk.base.jobs import Jobs
from kiosk.hardware.folder_sticks import FolderSticks


def test_a_file_beside_the_folders_is_pointed_out_once(tmp_path, caplog):
    (tmp_path / "mine").mkdir()
    (tmp_path / "quiz.txt").touch()
    (tmp_path / ".DS_Store").touch()
    sticks = FolderSticks(tmp_path, Jobs(threaded=False))
    for _ in range(60):
        present = sticks.present()
    (message,) = caplog.messages
    assert "quiz.txt is on no stick" in message
    assert len(present) == 1
