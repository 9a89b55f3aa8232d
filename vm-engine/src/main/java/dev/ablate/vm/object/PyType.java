package dev.ablate.vm.object;

import dev.ablate.vm.exec.Services;
import dev.ablate.vm.exec.Vm;
import dev.ablate.vm.object.binding.Builtin;
import dev.ablate.vm.object.binding.BuiltinTypeBuilder;
import dev.ablate.vm.object.binding.Declarations;
import dev.ablate.vm.object.protocol.AttributeAccess;
import dev.ablate.vm.object.protocol.Construction;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A class: its place in the hierarchy, its instances' layout, and the caches over its attributes. */
public final class PyType extends PyObject {
    private static final AtomicLong LAST_VERSION = new AtomicLong();
    private static final Object ABSENT = new Object();
    private static final int MAX_CACHED_NAMES = 4096;
    private static final int RECENT_NAMES = 32;
    private static final int MAX_RECENT_NAMES = 1024;
    private static final Lookup[] NONE_RECENT = new Lookup[1];

    private static final int TRAITS_KNOWN = 1;
    private static final int DATA_DESCRIPTOR = 2;
    private static final int NATIVE_ITERATOR = 4;
    private static final int GENERIC_SETATTR = 8;
    private static final int HASHES_BY_IDENTITY = 16;
    private static final int COMPARES_BY_IDENTITY = 32;
    private static final int SHOWS_ITS_CLASS = 64;
    private static final int KEYS_AS_TUPLE = 128;

    public static final PyType OBJECT = new PyType(
            "object",
            new PyType[0],
            TypeFlag.SUBCLASSABLE.bit,
            new Declarations.OfType(new Class<?>[0], new String[0]));

    public static final PyType TYPE = builtin("type")
            .with(TypeFlag.SUBCLASSABLE, TypeFlag.HAS_DICT, TypeFlag.WEAK_REFERENCEABLE)
            .with(TypeFlag.VARIABLE_SIZE, TypeFlag.VECTORCALL)
            .build();

    static {
        OBJECT.type = TYPE;
        TYPE.type = TYPE;
    }

    private long version;

    /** How many entries of {@link PyObject#slots} the dict and the members of {@code __slots__} take. */
    public final int slotCount;

    /** Present when instances have a managed dict. */
    public final @Nullable SharedKeys sharedKeys;

    private String name;
    private String qualifiedName;
    private PyType[] bases;
    private @Nullable PyType layoutBase;
    private PyType[] mro;
    private int flags;

    private final Declarations.@Nullable OfType declarations;
    private final List<WeakReference<PyType>> subclasses = new ArrayList<>();
    private volatile @Nullable PyDict lookups;

    /** In front of {@link #lookups}, as one probe by identity takes far fewer loads than a dict's. */
    private Lookup[] recent = NONE_RECENT;

    private int evictions;

    private Object[] specials = NO_SLOTS;
    private int traits;
    private @Nullable AttributeAccess access;
    private @Nullable Construction construction;

    /**
     * Starts a built-in type.
     *
     * @param name with its module, unless that is {@code builtins}
     * @param holders the {@code @Builtins} classes that declare its members, bound when the type is first searched. A type
     *     of this layer gets more from {@link Services#methodsOf}.
     */
    public static BuiltinTypeBuilder builtin(String name, Class<?>... holders) {
        return new BuiltinTypeBuilder(name, holders);
    }

    public PyType(String name, PyType[] bases, int ownFlags, Declarations.OfType declarations) {
        this.type = TYPE;
        this.name = name;
        this.qualifiedName = name.substring(name.lastIndexOf('.') + 1);
        this.bases = bases;
        this.layoutBase = bases.length == 0 ? null : bases[0];
        this.flags = ownFlags | (layoutBase == null ? 0 : layoutBase.inheritedFlags());
        this.slotCount = (layoutBase == null ? 1 : layoutBase.slotCount) + declarations.members().length;
        this.sharedKeys = null;
        this.declarations = declarations;
        this.version = LAST_VERSION.incrementAndGet();
        this.mro = Linearization.of(this, bases);
        for (PyType base : bases) {
            base.addSubclass(this);
        }
    }

    /** A Python class, which is complete once {@link #setHierarchy} has given it an MRO. */
    public PyType(PyType metaclass, String name, PyType layoutBase, int memberCount, Set<TypeFlag> ownFlags) {
        super(metaclass);
        this.name = name;
        this.qualifiedName = name;
        this.bases = new PyType[0];
        this.layoutBase = layoutBase;
        this.mro = new PyType[0];
        this.flags = layoutBase.inheritedFlags() | TypeFlag.HEAP.bit | TypeFlag.SUBCLASSABLE.bit;
        for (TypeFlag flag : ownFlags) {
            flags |= flag.bit;
        }
        this.slotCount = layoutBase.slotCount + memberCount;
        this.sharedKeys = (flags & TypeFlag.MANAGED_DICT.bit) != 0 ? new SharedKeys() : null;
        this.declarations = null;
    }

    /** The name as error messages give it: a built-in type's includes its module. */
    public String name() {
        return name;
    }

    /** {@code __name__}. */
    public String shortName() {
        return isHeap() ? name : qualifiedName;
    }

    public String qualifiedName() {
        return qualifiedName;
    }

    public void setName(String newName) {
        name = newName;
    }

    public void setQualifiedName(String newName) {
        qualifiedName = newName;
    }

    public boolean is(TypeFlag flag) {
        return (flags & flag.bit) != 0;
    }

    public void set(TypeFlag flag, boolean on) {
        flags = on ? flags | flag.bit : flags & ~flag.bit;
    }

    public boolean isHeap() {
        return declarations == null;
    }

    public boolean hasDict() {
        return is(TypeFlag.HAS_DICT);
    }

    /** Not to be changed by the caller. */
    public PyType[] bases() {
        return bases;
    }

    /** Not to be changed by the caller. */
    public PyType[] mro() {
        return mro;
    }

    /** {@code __base__}; null for {@code object}. */
    public @Nullable PyType layoutBase() {
        return layoutBase;
    }

    /** The nearest built-in type along {@link #layoutBase}, which decides the instances' Java class. */
    public PyType builtinBase() {
        return isHeap() && layoutBase != null ? layoutBase.builtinBase() : this;
    }

    public boolean isSubtypeOf(PyType other) {
        if (this == other) {
            return true;
        }
        for (PyType ancestor : mro) {
            if (ancestor == other) {
                return true;
            }
        }
        // A metaclass's mro() already sees the class, which has no MRO yet.
        return mro.length == 0 && layoutBase != null && layoutBase.isSubtypeOf(other);
    }

    public void setHierarchy(PyType[] newBases, PyType newLayoutBase, PyType[] newMro) {
        if (!Arrays.equals(bases, newBases)) {
            for (PyType base : bases) {
                base.subclassList().removeIf(reference -> reference.get() == this);
            }
            for (PyType base : newBases) {
                base.subclassList().add(new WeakReference<>(this));
            }
        }
        bases = newBases;
        layoutBase = newLayoutBase;
        mro = newMro;
        invalidate(null);
    }

    /** The direct subclasses that this interpreter can see. */
    public List<PyType> subclasses() {
        List<PyType> alive = new ArrayList<>();
        if (!isHeap()) {
            synchronized (subclasses) {
                collectAlive(subclasses, alive);
            }
        }
        collectAlive(subclassList(), alive);
        return alive;
    }

    /** The class's own namespace, to read. Change it through {@link #setOwnAttribute}. */
    @Override
    public PyDict dict() {
        if (declarations != null && lookups == null) {
            bindMembers(declarations);
        }
        return super.dict();
    }

    @Override
    public void setOwnAttribute(PyStr attribute, Object value) {
        super.setOwnAttribute(attribute, value);
        invalidate(attribute);
    }

    @Override
    public boolean deleteOwnAttribute(PyStr attribute) {
        boolean deleted = super.deleteOwnAttribute(attribute);
        invalidate(attribute);
        return deleted;
    }

    /** The attribute of the first class in the MRO that has it. */
    public @Nullable Object lookup(PyStr attribute) {
        return find(attribute).inherited();
    }

    public Lookup find(PyStr attribute) {
        Lookup[] table = recent;
        Lookup entry = table[attribute.hashCode() & (table.length - 1)];
        return entry != null && entry.name() == attribute ? entry : findAndRemember(attribute, entry);
    }

    private Lookup findAndRemember(PyStr attribute, @Nullable Lookup evicted) {
        if (attribute.type != PyStr.TYPE) {
            return Lookup.of(this, attribute, lookupInCache(attribute));
        } else if (evicted != null && evicted.name().equals(attribute)) {
            return evicted;
        }
        Lookup found = Lookup.of(this, attribute, lookupInCache(attribute));
        Lookup[] table = recent;
        if (table == NONE_RECENT) {
            table = new Lookup[RECENT_NAMES];
        } else if (evicted != null && ++evictions > table.length && table.length < MAX_RECENT_NAMES) {
            table = new Lookup[2 * table.length];
            evictions = 0;
        }
        table[attribute.hashCode() & (table.length - 1)] = found;
        recent = table;
        return found;
    }

    /** For a change to the attribute, or to its place in the shared keys. */
    void forget(PyStr attribute) {
        recent[attribute.hashCode() & (recent.length - 1)] = null;
    }

    private @Nullable Object lookupInCache(PyStr attribute) {
        PyDict cache = lookups;
        Object found = cache == null ? null : cache.get(attribute);
        if (found == null) {
            return cache != null && !isHeap() ? null : lookupUncached(attribute);
        }
        return found == ABSENT ? null : found;
    }

    public @Nullable Object special(Special method) {
        Object[] cache = specials;
        int index = method.ordinal();
        Object found = index < cache.length ? cache[index] : null;
        if (found == null) {
            return cacheSpecial(method);
        }
        return found == ABSENT ? null : found;
    }

    /** Zero when there is none. A change to this class or a base resets it; see {@link #ensureVersion}. */
    public long version() {
        return version;
    }

    public long ensureVersion() {
        if (version == 0) {
            version = LAST_VERSION.incrementAndGet();
        }
        return version;
    }

    /** Drops the version, and what is cached about the attribute (null for all), here and in every subclass. */
    public void invalidate(@Nullable PyStr attribute) {
        version = 0;
        PyDict cache = lookups;
        if (attribute == null) {
            lookups = null;
            recent = NONE_RECENT;
        } else if (cache != null) {
            cache.remove(attribute);
            forget(attribute);
        }
        if (attribute == null || (attribute.length() > 4 && attribute.at(0) == '_' && attribute.at(1) == '_')) {
            specials = NO_SLOTS;
            traits = 0;
            access = null;
            construction = null;
        }
        for (int i = 0; i < subclasses.size(); i++) {
            PyType subclass = subclasses.get(i).get();
            if (subclass != null) {
                subclass.invalidate(attribute);
            }
        }
    }

    /** Whether instances define {@code __set__} or {@code __delete__}. */
    public boolean isDataDescriptor() {
        return hasTrait(DATA_DESCRIPTOR);
    }

    /** Whether instances are {@link PyIterator}s whose {@code __next__} no subclass overrides. */
    public boolean isNativeIterator() {
        return hasTrait(NATIVE_ITERATOR);
    }

    /** Whether {@code __setattr__} and {@code __delattr__} are {@code object}'s. */
    public boolean hasGenericSetattr() {
        return hasTrait(GENERIC_SETATTR);
    }

    /** Whether {@code __hash__} is {@code object}'s. */
    public boolean hashesByIdentity() {
        return hasTrait(HASHES_BY_IDENTITY);
    }

    /** Whether {@code __eq__} and {@code __ne__} are {@code object}'s. */
    public boolean comparesByIdentity() {
        return hasTrait(COMPARES_BY_IDENTITY);
    }

    /** Whether an instance's {@code __class__} is sure to be this. */
    public boolean showsItsClass() {
        return hasTrait(SHOWS_ITS_CLASS);
    }

    /** Whether {@code __hash__} and {@code __eq__} are {@code tuple}'s, as a named tuple's are. */
    public boolean keysAsTuple() {
        return hasTrait(KEYS_AS_TUPLE);
    }

    public Construction construction() {
        Construction known = construction;
        if (known == null) {
            construction = known = new Construction(this);
        }
        return known;
    }

    public AttributeAccess attributeAccess() {
        AttributeAccess known = access;
        if (known == null) {
            access = known = AttributeAccess.of(this);
        }
        return known;
    }

    /** Whether this type uses {@code base}'s special method. */
    public boolean inherits(Special method, PyType base) {
        return special(method) == base.special(method);
    }

    @Override
    public Object call(Object[] arguments, PyStr[] keywords) {
        return type == TYPE || type.inherits(Special.CALL, TYPE)
                ? construction().call(arguments, keywords)
                : super.call(arguments, keywords);
    }

    @Override
    public Object call1(Object a) {
        Builtin whole = type == TYPE && this != TYPE ? construction().wholeCall() : null;
        return whole != null ? whole.call2(this, a) : super.call1(a);
    }

    @Override
    public String toString() {
        return name;
    }

    private int inheritedFlags() {
        int inherited = 0;
        for (TypeFlag flag : TypeFlag.values()) {
            inherited |= flag.inherited ? flags & flag.bit : 0;
        }
        return inherited;
    }

    private void addSubclass(PyType builtin) {
        synchronized (subclasses) {
            subclasses.add(new WeakReference<>(builtin));
        }
    }

    /** Where this type's Python subclasses are listed: a shared type must not show one interpreter's to another. */
    private List<WeakReference<PyType>> subclassList() {
        return isHeap() ? subclasses : Vm.current().subclassesOfBuiltin(this);
    }

    private static void collectAlive(List<WeakReference<PyType>> references, List<PyType> alive) {
        Iterator<WeakReference<PyType>> all = references.iterator();
        while (all.hasNext()) {
            PyType subclass = all.next().get();
            if (subclass == null) {
                all.remove();
            } else {
                alive.add(subclass);
            }
        }
    }

    private @Nullable Object lookupUncached(PyStr attribute) {
        Object found = null;
        for (int i = 0; i < mro.length && found == null; i++) {
            found = mro[i].dict().get(attribute);
        }
        if (isHeap() && attribute.type == PyStr.TYPE) {
            PyDict cache = lookups;
            if (cache == null || cache.size() > MAX_CACHED_NAMES) {
                lookups = cache = new PyDict();
            }
            cache.put(attribute, found == null ? ABSENT : found);
        }
        return found;
    }

    /** A built-in type's cache is filled once, with all that it inherits, so threads can share it. */
    private void bindMembers(Declarations.OfType declared) {
        PyDict own = declared.bind(this);
        PyDict all = new PyDict();
        for (int i = mro.length - 1; i > 0; i--) {
            all.putAll(mro[i].dict());
        }
        all.putAll(own);
        synchronized (subclasses) {
            if (lookups == null) {
                replaceDict(own);
                lookups = all;
            }
        }
    }

    private @Nullable Object cacheSpecial(Special method) {
        Object found = lookupInCache(method.dunder);
        Object[] cache = specials.length == 0 ? new Object[Special.COUNT] : specials;
        cache[method.ordinal()] = found == null ? ABSENT : found;
        specials = cache;
        return found;
    }

    private boolean hasTrait(int trait) {
        int known = traits;
        return ((known != 0 ? known : findTraits()) & trait) != 0;
    }

    private int findTraits() {
        boolean nativeNext = special(Special.NEXT) instanceof PyMethodDescriptor next
                && next.builtin.holder() == PyIterator.class
                && isSubtypeOf(next.owner);
        traits = TRAITS_KNOWN
                | (special(Special.SET) != null || special(Special.DELETE) != null ? DATA_DESCRIPTOR : 0)
                | (nativeNext ? NATIVE_ITERATOR : 0)
                | (inherits(Special.SETATTR, OBJECT) && inherits(Special.DELATTR, OBJECT) ? GENERIC_SETATTR : 0)
                | (inherits(Special.HASH, OBJECT) ? HASHES_BY_IDENTITY : 0)
                | (inherits(Special.EQ, OBJECT) && inherits(Special.NE, OBJECT) ? COMPARES_BY_IDENTITY : 0)
                | (attributeAccess() != AttributeAccess.CUSTOM && lookup(Names.CLASS) == OBJECT.lookup(Names.CLASS)
                        ? SHOWS_ITS_CLASS
                        : 0)
                | (isSubtypeOf(PyTuple.TYPE)
                                && inherits(Special.HASH, PyTuple.TYPE)
                                && inherits(Special.EQ, PyTuple.TYPE)
                        ? KEYS_AS_TUPLE
                        : 0);
        return traits;
    }
}
