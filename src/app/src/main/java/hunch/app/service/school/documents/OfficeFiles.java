package hunch.app.service.school.documents;

import hunch.app.model.ImportProblem;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** The text of workbooks and Word documents. Both are archives of XML, which is measured before it is parsed. */
final class OfficeFiles {
    // Markup outweighs text by up to this much. A parser holds a whole cell in memory, so the part must be bounded.
    private static final int MARKUP_PER_CHARACTER = 12;
    private static final int LAST_ROW = 1 << 20;
    private static final Pattern WORD_BODY = Pattern.compile("word/document\\d*\\.xml");
    private static final Pattern BREAKS = Pattern.compile("[\\t\\v]");

    private OfficeFiles() {}

    /** Each sheet that holds anything is a document, in which a row's number is its line's. */
    static void readWorkbook(FileContent content, String source, ReadLimits limits, DocumentReader.Receiver receiver)
            throws IOException, DocumentException {
        try (ZipFile zip = content.zip()) {
            measure(zip, limits);
        }
        var texts = new LinkedHashMap<String, String>();
        long length = 0;
        try (ReadableWorkbook workbook = content.workbook()) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                String text = text(sheet);
                length += text.length();
                ReadLimits.checkText(length);
                if (!text.isBlank()) {
                    texts.put(sheet.getName(), text);
                }
            }
        } catch (ExcelReaderException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NullPointerException
                | NoSuchElementException broken) {
            // The library reports a part that is missing or malformed by whatever exception it runs into.
            throw new DocumentException(ImportProblem.Cause.BROKEN_FILE, broken);
        }
        texts.forEach((sheet, text) ->
                receiver.accept(new Document(texts.size() == 1 ? source : source + "/" + sheet, text)));
    }

    static String wordText(FileContent content, ReadLimits limits)
            throws IOException, XMLStreamException, DocumentException {
        try (ZipFile zip = content.zip()) {
            ZipArchiveEntry body = measure(zip, limits).stream()
                    .filter(part -> WORD_BODY.matcher(part.getName()).matches())
                    .findFirst()
                    .orElseThrow(() -> new DocumentException(ImportProblem.Cause.BROKEN_FILE));
            XMLInputFactory parser = XMLInputFactory.newDefaultFactory();
            parser.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            try (InputStream xml = zip.getInputStream(body)) {
                return wordText(parser.createXMLStreamReader(xml));
            }
        }
    }

    /** Returns the parts that may be parsed, which leaves out the pictures. */
    private static List<ZipArchiveEntry> measure(ZipFile zip, ReadLimits limits) throws IOException, DocumentException {
        List<ZipArchiveEntry> parts = Collections.list(zip.getEntries()).stream()
                .filter(part -> !part.getName().contains("/media/"))
                .toList();
        limits.expect(parts.stream().mapToLong(ZipArchiveEntry::getSize).sum());
        long largest = 0;
        for (ZipArchiveEntry part : parts) {
            try (InputStream bytes = zip.getInputStream(part)) {
                largest = Math.max(largest, limits.measure(bytes));
            }
        }
        ReadLimits.checkText(largest / MARKUP_PER_CHARACTER);
        return parts;
    }

    private static String text(Sheet sheet) throws IOException, DocumentException {
        var text = new StringBuilder();
        int line = 1;
        try (Stream<Row> rows = sheet.openStream()) {
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                if (row.getFirstNonEmptyCell().isEmpty()) {
                    continue;
                }
                for (; line < Math.min(row.getRowNum(), LAST_ROW); line++) {
                    text.append('\n');
                }
                for (int column = 0; column < row.getCellCount(); column++) {
                    text.append(column == 0 ? "" : "\t")
                            .append(BREAKS.matcher(row.getCellText(column)).replaceAll(" "));
                    ReadLimits.checkText(text.length());
                }
            }
        }
        return text.toString();
    }

    private static String wordText(XMLStreamReader xml) throws XMLStreamException, DocumentException {
        var text = new StringBuilder();
        int openCells = 0;
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement()) {
                switch (xml.getLocalName()) {
                    case "t" -> text.append(xml.getElementText());
                    case "tc" -> openCells++;
                    case "noBreakHyphen" -> text.append('-');
                    case "tab" -> text.append(xml.getAttributeCount() == 0 ? "\t" : "");
                    default -> {}
                }
            } else if (xml.isEndElement()) {
                switch (xml.getLocalName()) {
                    case "p", "br" -> text.append(openCells > 0 ? ' ' : '\n');
                    case "tr" -> text.append('\n');
                    case "tc" -> {
                        openCells--;
                        text.append('\t');
                    }
                    default -> {}
                }
            }
            ReadLimits.checkText(text.length());
        }
        return text.toString();
    }
}
