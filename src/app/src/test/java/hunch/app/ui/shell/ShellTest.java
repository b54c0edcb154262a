package hunch.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.HeadlessApp;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @Test
    void theFrameOfAnEarlierLanguageIsNotKeptAlive(@TempDir Path folder) {
        var app = new HeadlessApp(folder);
        WeakReference<Object> view = shownAndDropped(app.shell.frame());
        app.settle();
        System.gc();
        assertThat(view.get()).isNull();
        assertThat(app.shell.frame().getPlace().isPlay()).isTrue();
    }

    private static WeakReference<Object> shownAndDropped(ShellViewModel frame) {
        var view = new ArrayList<Object>();
        frame.placeProperty().subscribe(place -> view.add(place));
        frame.noticesProperty().subscribe(notices -> view.add(notices));
        frame.getPlayer().stateProperty().subscribe(state -> view.add(state));
        return new WeakReference<>(view);
    }
}
