# The share sheet, and the provider from which the chosen app reads a picture. The provider is not exported: an
# app can read only the one address that a share grants it, so neither side needs a permission.
.class public final Lgames/loveletter/table/Sharing;
.super Landroid/content/ContentProvider;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/content/ContentProvider;-><init>()V
    return-void
.end method

# link(activity, title, address)
.method static link(Lgames/loveletter/table/MainActivity;Ljava/lang/String;Ljava/lang/String;)V
    .locals 2
    const-string v0, "text/plain"
    invoke-static {v0}, Lgames/loveletter/table/Sharing;->sending(Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v0
    const-string v1, "android.intent.extra.SUBJECT"
    invoke-virtual {v0, v1, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    const-string v1, "android.intent.extra.TEXT"
    invoke-virtual {v0, v1, p2}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    invoke-static {p0, v0}, Lgames/loveletter/table/Sharing;->offer(Lgames/loveletter/table/MainActivity;Landroid/content/Intent;)V
    return-void
.end method

# picture(activity, file name, PNG in base 64)
.method static picture(Lgames/loveletter/table/MainActivity;Ljava/lang/String;Ljava/lang/String;)V
    .locals 3
    :try
    invoke-static {}, Ljava/util/Base64;->getDecoder()Ljava/util/Base64$Decoder;
    move-result-object v0
    invoke-virtual {v0, p2}, Ljava/util/Base64$Decoder;->decode(Ljava/lang/String;)[B
    move-result-object v0
    invoke-static {p0}, Lgames/loveletter/table/Sharing;->file(Landroid/content/Context;)Ljava/io/File;
    move-result-object v1
    new-instance v2, Ljava/io/FileOutputStream;
    invoke-direct {v2, v1}, Ljava/io/FileOutputStream;-><init>(Ljava/io/File;)V
    invoke-virtual {v2, v0}, Ljava/io/FileOutputStream;->write([B)V
    invoke-virtual {v2}, Ljava/io/FileOutputStream;->close()V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :failed

    # Each picture has an address of its own, as apps keep thumbnails by address.
    const-string v0, "content://games.loveletter.table.sharing/"
    invoke-virtual {p2}, Ljava/lang/String;->hashCode()I
    move-result v1
    invoke-static {v1}, Ljava/lang/Integer;->toHexString(I)Ljava/lang/String;
    move-result-object v1
    invoke-virtual {v0, v1}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    invoke-static {v0}, Landroid/net/Uri;->parse(Ljava/lang/String;)Landroid/net/Uri;
    move-result-object v0
    invoke-static {p1}, Landroid/net/Uri;->encode(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v1
    invoke-static {v0, v1}, Landroid/net/Uri;->withAppendedPath(Landroid/net/Uri;Ljava/lang/String;)Landroid/net/Uri;
    move-result-object v2

    const-string v0, "image/png"
    invoke-static {v0}, Lgames/loveletter/table/Sharing;->sending(Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v0
    const-string v1, "android.intent.extra.STREAM"
    invoke-virtual {v0, v1, v2}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Landroid/os/Parcelable;)Landroid/content/Intent;
    # A grant covers the clip, and through it the sheet's own preview.
    invoke-static {p1, v2}, Landroid/content/ClipData;->newRawUri(Ljava/lang/CharSequence;Landroid/net/Uri;)Landroid/content/ClipData;
    move-result-object v1
    invoke-virtual {v0, v1}, Landroid/content/Intent;->setClipData(Landroid/content/ClipData;)V
    const/4 v1, 1    # Intent.FLAG_GRANT_READ_URI_PERMISSION
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addFlags(I)Landroid/content/Intent;
    invoke-static {p0, v0}, Lgames/loveletter/table/Sharing;->offer(Lgames/loveletter/table/MainActivity;Landroid/content/Intent;)V
    return-void

    :failed
    invoke-static {p0}, Lgames/loveletter/table/Sharing;->sayFailed(Lgames/loveletter/table/MainActivity;)V
    return-void
.end method

# sending(media type)
.method private static sending(Ljava/lang/String;)Landroid/content/Intent;
    .locals 2
    new-instance v0, Landroid/content/Intent;
    const-string v1, "android.intent.action.SEND"
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    invoke-virtual {v0, p0}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    return-object v0
.end method

.method private static offer(Lgames/loveletter/table/MainActivity;Landroid/content/Intent;)V
    .locals 1
    const/4 v0, 0
    invoke-static {p1, v0}, Landroid/content/Intent;->createChooser(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;
    move-result-object v0
    :try
    invoke-virtual {p0, v0}, Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V
    :tried
    .catch Landroid/content/ActivityNotFoundException; {:try .. :tried} :none
    return-void

    :none
    invoke-static {p0}, Lgames/loveletter/table/Sharing;->sayFailed(Lgames/loveletter/table/MainActivity;)V
    return-void
.end method

.method private static sayFailed(Lgames/loveletter/table/MainActivity;)V
    .locals 2
    iget-object v0, p0, Lgames/loveletter/table/MainActivity;->files:Lgames/loveletter/table/Files;
    const-string v1, "not_shared"
    invoke-virtual {v0, v1}, Lgames/loveletter/table/Files;->say(Ljava/lang/String;)V
    return-void
.end method

# The latest picture. No part of an address ever becomes a path.
.method private static file(Landroid/content/Context;)Ljava/io/File;
    .locals 3
    invoke-virtual {p0}, Landroid/content/Context;->getCacheDir()Ljava/io/File;
    move-result-object v1
    const-string v2, "shared.png"
    new-instance v0, Ljava/io/File;
    invoke-direct {v0, v1, v2}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    return-object v0
.end method

.method private ownFile()Ljava/io/File;
    .locals 1
    invoke-virtual {p0}, Landroid/content/ContentProvider;->getContext()Landroid/content/Context;
    move-result-object v0
    invoke-static {v0}, Lgames/loveletter/table/Sharing;->file(Landroid/content/Context;)Ljava/io/File;
    move-result-object v0
    return-object v0
.end method

.method public onCreate()Z
    .locals 1
    const/4 v0, 1
    return v0
.end method

.method public getType(Landroid/net/Uri;)Ljava/lang/String;
    .locals 1
    const-string v0, "image/png"
    return-object v0
.end method

.method public openFile(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;
    .locals 2
    invoke-direct {p0}, Lgames/loveletter/table/Sharing;->ownFile()Ljava/io/File;
    move-result-object v0
    const/high16 v1, 0x10000000    # ParcelFileDescriptor.MODE_READ_ONLY
    invoke-static {v0, v1}, Landroid/os/ParcelFileDescriptor;->open(Ljava/io/File;I)Landroid/os/ParcelFileDescriptor;
    move-result-object v0
    return-object v0
.end method

# One row with the name and the size, in the columns that were asked for (p2), or in both if none were.
.method public query(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;Ljava/lang/String;)Landroid/database/Cursor;
    .locals 6
    const-string v2, "_display_name"
    const-string v3, "_size"
    if-nez p2, :asked
    filled-new-array {v2, v3}, [Ljava/lang/String;
    move-result-object p2
    :asked
    new-instance v0, Landroid/database/MatrixCursor;
    invoke-direct {v0, p2}, Landroid/database/MatrixCursor;-><init>([Ljava/lang/String;)V
    invoke-virtual {v0}, Landroid/database/MatrixCursor;->newRow()Landroid/database/MatrixCursor$RowBuilder;
    move-result-object v1
    invoke-virtual {p1}, Landroid/net/Uri;->getLastPathSegment()Ljava/lang/String;
    move-result-object v4
    invoke-virtual {v1, v2, v4}, Landroid/database/MatrixCursor$RowBuilder;->add(Ljava/lang/String;Ljava/lang/Object;)Landroid/database/MatrixCursor$RowBuilder;
    invoke-direct {p0}, Lgames/loveletter/table/Sharing;->ownFile()Ljava/io/File;
    move-result-object v4
    invoke-virtual {v4}, Ljava/io/File;->length()J
    move-result-wide v4
    invoke-static {v4, v5}, Ljava/lang/Long;->valueOf(J)Ljava/lang/Long;
    move-result-object v4
    invoke-virtual {v1, v3, v4}, Landroid/database/MatrixCursor$RowBuilder;->add(Ljava/lang/String;Ljava/lang/Object;)Landroid/database/MatrixCursor$RowBuilder;
    return-object v0
.end method

# A provider must have these three. They change nothing.
.method public insert(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;
    .locals 1
    const/4 v0, 0
    return-object v0
.end method

.method public update(Landroid/net/Uri;Landroid/content/ContentValues;Ljava/lang/String;[Ljava/lang/String;)I
    .locals 1
    const/4 v0, 0
    return v0
.end method

.method public delete(Landroid/net/Uri;Ljava/lang/String;[Ljava/lang/String;)I
    .locals 1
    const/4 v0, 0
    return v0
.end method
