package hunch.app;

import hunch.app.text.Words;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Preset;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.time.LocalDate;
import java.util.stream.Stream;
import javafx.css.CssParser;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * While JavaFX waits for the graphics driver, a core is free. This spends it on the one-time costs that the first
 * screen would meet one after another. Nothing depends on it, and none of it may need the toolkit.
 */
final class HeadStart {
    private HeadStart() {}

    static void begin(Words words) {
        Hunch.daemon(() -> {
                    words.about(Rules.classic(Scale.Kind.NUMBER)).summary();
                    words.day(LocalDate.EPOCH);
                    // The first comparison of two records generates code.
                    Preset.matching(Lottery.CLASSIC, Preset.CLASSIC);
                    readFirstScreen();
                })
                .start();
    }

    @SuppressWarnings("ReturnValueIgnored") // Reflection caches what it finds, and FXMLLoader asks next.
    private static void readFirstScreen() {
        try (InputStream fxml = HeadStart.class.getResourceAsStream("/fxml/home.fxml")) {
            XMLStreamReader xml = XMLInputFactory.newInstance().createXMLStreamReader(fxml);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamReader.PROCESSING_INSTRUCTION) {
                    Class<?> imported = Class.forName(xml.getPIData(), false, HeadStart.class.getClassLoader());
                    imported.getMethods();
                    imported.getAnnotations();
                    Stream.of(imported.getConstructors()).forEach(Constructor::getParameterAnnotations);
                }
            }
            new CssParser().parse(HeadStart.class.getResource("/css/base.css"));
        } catch (IOException | XMLStreamException | ClassNotFoundException brokenInstall) {
            throw new IllegalStateException(brokenInstall);
        }
    }
}
