package hunch.app.desktop.shell;

import hunch.app.desktop.base.Natives;
import hunch.app.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.FileChooser;
import javafx.stage.Stage;

/** The real clipboard and file choosers. */
public record StageNatives(Stage stage, Words words) implements Natives {
    @Override
    public void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public Optional<Path> chooseLetterFile() {
        var chooser = new FileChooser();
        chooser.setTitle(words.text("match.chooserTitle"));
        return Optional.ofNullable(chooser.showOpenDialog(stage)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseCsvFile(String suggestedName) {
        var chooser = new FileChooser();
        chooser.setTitle(words.text("common.saveCsv"));
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(stage)).map(File::toPath);
    }

    @Override
    public void quit() {
        stage.close();
    }
}
