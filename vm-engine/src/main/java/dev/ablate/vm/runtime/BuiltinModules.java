package dev.ablate.vm.runtime;

import dev.ablate.vm.object.Declarations;
import dev.ablate.vm.object.PyModule;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The modules written in Java. */
public final class BuiltinModules {
    private static final String PACKAGE = "dev.ablate.vm.modules.";

    /** Each line is a module's name, then holders of it. By name, so that a module costs nothing until imported. */
    private static final String TABLE = """
            _contextvars context.ContextVarsModule
            _opcode LeftOutModules
            _posixsubprocess LeftOutModules
            _socket socket.SocketModule
            _sysconfigdata__darwin_ SysconfigDataModule
            _sysconfigdata__linux_ SysconfigDataModule
            select socket.SelectModule
            builtins BuiltinsModule IterationFunctions NumberFunctions ConsoleFunctions FrameFunctions
            _codecs CodecsModule
            _csv csv.CsvModule
            _json json.JsonModule
            binascii binascii.BinasciiModule
            unicodedata UnicodeDataModule
            _string StringModule
            _typing TypingModule
            math math.MathModule math.IntegerFunctions math.Reductions
            _random math.RandomModule
            _ast ast.AstModule
            _sre sre.SreModule
            _tokenize tokenize.TokenizeModule
            _typing TypingModule
            _struct packed.StructModule
            array packed.ArrayModule
            cmath math.CmathModule
            _md5 hashing.Md5Module
            _sha1 hashing.Sha1Module
            _sha2 hashing.Sha2Module
            _sha3 hashing.Sha3Module
            _blake2 hashing.Blake2Module
            zlib zlib.ZlibModule
            math math.MathModule math.IntegerFunctions math.Reductions
            _random math.RandomModule
            _ast ast.AstModule
            _sre sre.SreModule
            _tokenize tokenize.TokenizeModule
            itertools itertools.ItertoolsModule
            _collections collections.CollectionsModule
            _functools functools.FunctoolsModule
            _operator operator.OperatorModule operator.OperatorFunctions
            _heapq HeapqModule
            _bisect BisectModule
            sys sys.SysModule sys.SysFunctions sys.SysHooks
            _abc AbcModule
            _imp ImpModule
            _io io.IoModule
            _polyglot_datetime EmptyModule
            _signal SignalModule
            _thread thread.ThreadModule
            _warnings WarningsModule
            _weakref weakref.WeakrefModule
            atexit AtexitModule
            errno posix.ErrnoModule
            gc GcModule
            marshal MarshalModule
            posix posix.PosixModule posix.PathFunctions posix.DescriptorFunctions
            time time.TimeModule time.Clocks
            builtins BuiltinsModule NumberFunctions
            """;

    private static final Map<String, Set<String>> ROWS = new TreeMap<>();

    static {
        for (String line : TABLE.split("\n")) {
            String[] row = line.split(" ");
            Set<String> holders = ROWS.getOrDefault(row[0], new LinkedHashSet<>());
            holders.addAll(Arrays.asList(row).subList(1, row.length));
            ROWS.put(row[0], holders);
        }
    }

    private BuiltinModules() {}

    /** In alphabetical order. */
    public static Set<String> names() {
        return Collections.unmodifiableSet(ROWS.keySet());
    }

    public static void populate(PyModule module, String name) {
        for (String holder : Objects.requireNonNull(ROWS.get(name), name)) {
            try {
                Declarations.populate(module, Class.forName(PACKAGE + holder));
            } catch (ClassNotFoundException e) {
                throw new LinkageError("built-in module " + name + " is missing", e);
            }
        }
    }
}
