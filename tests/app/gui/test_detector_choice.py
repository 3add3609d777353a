from PySide6.QtWidgets import QFileDialog


def test_a_detector_or_a_model_file_is_chosen_and_undone(coach, day, tmp_path, monkeypatch):
    monkeypatch.setattr("kinefuse.core.pose2d.detectors.user_models.model_folder", lambda: tmp_path)
    (tmp_path / "my skier.onnx").write_bytes(b"weights")
    coach.open(day / "filmed")
    choice = coach.bench.setup.detector
    assert choice.currentText() == "BlazePose"
    for answer, shown in (("", "BlazePose"), (tmp_path / "my skier.onnx", "my_skier.onnx")):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, answer=answer: (str(answer), ""))
        choice.activated.emit(choice.count() - 1)
        assert choice.currentText() == shown
    assert coach.document.settings.detector.startswith("my_skier.") and not coach.document.up_to_date
    coach.press("Ctrl+Z")
    assert choice.currentText() == "BlazePose" and coach.document.up_to_date
