package hunch.app.desktop.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Desk;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @Test
    void theFrameOfAnEarlierLanguageIsNotKeptAlive(@TempDir Path folder) {
        var desk = new Desk(folder);
        WeakReference<Object> view = shownAndDropped(desk.shell.frame());
        desk.settle();
        System.gc();
        assertThat(view.get()).isNull();
        assertThat(desk.shell.frame().getPlace().isPlay()).isTrue();
    }

    private static WeakReference<Object> shownAndDropped(ShellViewModel frame) {
        var view = new ArrayList<Object>();
        frame.placeProperty().subscribe(place -> view.add(place));
        frame.noticesProperty().subscribe(notices -> view.add(notices));
        frame.getPlayer().stateProperty().subscribe(state -> view.add(state));
        return new WeakReference<>(view);
    }
}
