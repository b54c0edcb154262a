package hunch.web.build;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile hunch.web.browser.BrowserX in place of X, where X needs what a page lacks or would be too large. */
public final class Substitutions implements SubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "hunch.app.messages.MessageBundle",
            "hunch.app.messages.RefusalArguments",
            "hunch.core.guess.DataFiles",
            "hunch.core.input.Unicode",
            "java.text.DecimalFormat",
            "java.text.DecimalFormatSymbols",
            "java.text.MessageFormat",
            "java.text.NumberFormat");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "hunch.web.browser")
                    .simpleNamePrefix("Browser");
        }
    }
}
