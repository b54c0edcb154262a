package hunch.app.service.school.documents;

/**
 * The text of a file, or of a part of one. A table has a line for each row, and tabs between its cells.
 *
 * @param source where to look for it, such as {@code 7b.zip/Ada/line.docx}
 */
public record Document(String source, String text) {}
