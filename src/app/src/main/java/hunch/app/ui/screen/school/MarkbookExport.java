package hunch.app.ui.screen.school;

import hunch.app.messages.Messages;
import hunch.app.messages.SchoolMessages;
import hunch.app.model.StoredHandIn;
import hunch.app.model.TeacherAssignment;
import hunch.app.service.export.ExportTable;
import hunch.app.service.school.Markbook;
import hunch.app.service.school.MarkbookCell;
import hunch.app.service.school.MarkbookRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.io.function.IOConsumer;

/** A markbook as a table to save, in the teacher's language. Names that wait in the inbox follow the register. */
record MarkbookExport(Messages messages, Markbook markbook) implements ExportTable {
    @Override
    public void forEachRow(IOConsumer<List<?>> rows) throws IOException {
        var sentences = new SchoolMessages(messages);
        var header = new ArrayList<>(List.of(messages.text("markbook.pupil"), messages.text("markbook.soFar")));
        for (TeacherAssignment set : markbook.assignments()) {
            header.add(sentences.title(set));
            header.add(messages.text("markbook.skillIn", sentences.title(set)));
        }
        rows.accept(header);
        for (MarkbookRow row : markbook.rows()) {
            rows.accept(cells(row, sentences.soFar(row), sentences));
        }
        for (MarkbookRow row : markbook.ofUnlinked().rows()) {
            rows.accept(cells(row, messages.text("markbook.unlinked"), sentences));
        }
    }

    private static List<Object> cells(MarkbookRow row, String soFar, SchoolMessages sentences) {
        var cells = new ArrayList<Object>(List.of(row.pupil().name(), soFar));
        for (MarkbookCell cell : row.cells()) {
            OptionalInt skill = cell.counted().map(StoredHandIn::skill).orElse(OptionalInt.empty());
            cells.add(sentences.verdict(cell));
            cells.add(skill.isPresent() ? skill.getAsInt() : "");
        }
        return cells;
    }
}
