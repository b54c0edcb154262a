package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.model.Setting;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookRow;
import hunch.app.ui.mvvm.Flag;
import java.util.Comparator;
import java.util.List;

/** The names on the teacher's pages: the register's or, for the projector, numbers in an order of their own. */
public final class PupilNames {
    public static final Setting<Boolean> HIDDEN = Setting.flag("hideNames", false);

    private final Messages messages;
    private final Flag hidden;

    public PupilNames(Messages messages, Flag hidden) {
        this.messages = messages;
        this.hidden = hidden;
    }

    Flag hidden() {
        return hidden;
    }

    String of(MarkbookRow row) {
        return hidden.isOn()
                ? messages.text("marks.anonymous", row.number())
                : row.pupil().name();
    }

    List<MarkbookRow> rows(Markbook markbook) {
        return hidden.isOn()
                ? markbook.rows().stream()
                        .sorted(Comparator.comparingInt(MarkbookRow::number))
                        .toList()
                : markbook.rows();
    }
}
