package hunch.app.service.school.documents;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text of a web page, with a line for each paragraph or row and tabs between cells. */
public final class HtmlText implements NodeVisitor {
    private final StringBuilder text = new StringBuilder();
    private int openCells;

    private HtmlText() {}

    public static String of(String html) {
        return of(Jsoup.parse(html));
    }

    /** Whether it is an assignment's page, perhaps a damaged or a newer one. */
    public static boolean isAssignment(Element page) {
        return page.selectFirst("meta[name=hunch-format]") != null;
    }

    static String of(Element page) {
        var visitor = new HtmlText();
        page.traverse(visitor);
        return visitor.text.toString().strip();
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode words) {
            text.append(words.text());
        } else if (isCell(node)) {
            openCells++;
        } else {
            breakAt(node);
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (isCell(node)) {
            openCells--;
            text.append('\t');
        } else {
            breakAt(node);
        }
    }

    private void breakAt(Node node) {
        if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
            if (openCells > 0 && !element.nameIs("tr")) {
                text.append(' ');
            } else if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
                text.append('\n');
            }
        }
    }

    private static boolean isCell(Node node) {
        return node.nameIs("td") || node.nameIs("th");
    }
}
