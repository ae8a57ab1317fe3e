# Answers every request of the page from the APK's assets, and lets the page go nowhere else.
.class final Lgames/loveletter/table/Site;
.super Landroid/webkit/WebViewClient;

# Android reserves this host for an app's own files. Saves belong to the origin: never change it.
.field static final HOME:Ljava/lang/String; = "https://appassets.androidplatform.net/"

.field private final activity:Lgames/loveletter/table/MainActivity;
# Each path of the site with its media type, as the build listed them. Nothing else is served.
.field private final types:Ljava/util/Properties;

.method constructor <init>(Lgames/loveletter/table/MainActivity;)V
    .locals 3
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lgames/loveletter/table/Site;->activity:Lgames/loveletter/table/MainActivity;
    new-instance v0, Ljava/util/Properties;
    invoke-direct {v0}, Ljava/util/Properties;-><init>()V
    iput-object v0, p0, Lgames/loveletter/table/Site;->types:Ljava/util/Properties;
    const-string v1, "site.properties"
    invoke-direct {p0, v1}, Lgames/loveletter/table/Site;->asset(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v2
    invoke-virtual {v0, v2}, Ljava/util/Properties;->load(Ljava/io/InputStream;)V
    invoke-virtual {v2}, Ljava/io/InputStream;->close()V
    return-void
.end method

.method private asset(Ljava/lang/String;)Ljava/io/InputStream;
    .locals 1
    iget-object v0, p0, Lgames/loveletter/table/Site;->activity:Lgames/loveletter/table/MainActivity;
    invoke-virtual {v0}, Landroid/content/Context;->getAssets()Landroid/content/res/AssetManager;
    move-result-object v0
    invoke-virtual {v0, p1}, Landroid/content/res/AssetManager;->open(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v0
    return-object v0
.end method

.method private static isOurs(Landroid/webkit/WebResourceRequest;)Z
    .locals 2
    invoke-interface {p0}, Landroid/webkit/WebResourceRequest;->getUrl()Landroid/net/Uri;
    move-result-object v0
    invoke-virtual {v0}, Landroid/net/Uri;->toString()Ljava/lang/String;
    move-result-object v0
    sget-object v1, Lgames/loveletter/table/Site;->HOME:Ljava/lang/String;
    invoke-virtual {v0, v1}, Ljava/lang/String;->startsWith(Ljava/lang/String;)Z
    move-result v0
    return v0
.end method

.method serve(Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    .locals 8
    invoke-interface {p1}, Landroid/webkit/WebResourceRequest;->getUrl()Landroid/net/Uri;
    move-result-object v7
    # A data: or blob: address is the page's own memory, which the WebView reads by itself.
    invoke-virtual {v7}, Landroid/net/Uri;->isOpaque()Z
    move-result v0
    if-eqz v0, :located
    const/4 v0, 0
    return-object v0

    :located
    invoke-static {p1}, Lgames/loveletter/table/Site;->isOurs(Landroid/webkit/WebResourceRequest;)Z
    move-result v0
    if-eqz v0, :missing
    invoke-virtual {v7}, Landroid/net/Uri;->getPath()Ljava/lang/String;
    move-result-object v7
    const-string v0, "/"
    invoke-virtual {v0, v7}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :named
    const-string v7, "/index.html"

    :named
    iget-object v0, p0, Lgames/loveletter/table/Site;->types:Ljava/util/Properties;
    invoke-virtual {v0, v7}, Ljava/util/Properties;->getProperty(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v1
    if-eqz v1, :missing
    const-string v0, "site"
    invoke-virtual {v0, v7}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v7
    :try
    invoke-direct {p0, v7}, Lgames/loveletter/table/Site;->asset(Ljava/lang/String;)Ljava/io/InputStream;
    move-result-object v6
    :tried
    .catch Ljava/io/IOException; {:try .. :tried} :missing
    const/16 v3, 200
    const-string v4, "OK"
    goto :answer

    :missing
    const-string v1, "text/plain"
    const/16 v3, 404
    const-string v4, "Not Found"
    const/4 v0, 0
    new-array v0, v0, [B
    new-instance v6, Ljava/io/ByteArrayInputStream;
    invoke-direct {v6, v0}, Ljava/io/ByteArrayInputStream;-><init>([B)V

    # v1 to v6: type, encoding, status, reason, headers, body. No encoding, because WebAssembly refuses a
    # type that has one; the page declares its own.
    :answer
    const/4 v2, 0
    const/4 v5, 0
    new-instance v0, Landroid/webkit/WebResourceResponse;
    invoke-direct/range {v0 .. v6}, Landroid/webkit/WebResourceResponse;-><init>(Ljava/lang/String;Ljava/lang/String;ILjava/lang/String;Ljava/util/Map;Ljava/io/InputStream;)V
    return-object v0
.end method

.method public shouldInterceptRequest(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    .locals 1
    invoke-virtual {p0, p2}, Lgames/loveletter/table/Site;->serve(Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    move-result-object v0
    return-object v0
.end method

.method public shouldOverrideUrlLoading(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;)Z
    .locals 1
    invoke-static {p2}, Lgames/loveletter/table/Site;->isOurs(Landroid/webkit/WebResourceRequest;)Z
    move-result v0
    xor-int/lit8 v0, v0, 1
    return v0
.end method

# A new page has asked for nothing yet. Left on, catchingBack would trap the user on a page that failed.
.method public onPageStarted(Landroid/webkit/WebView;Ljava/lang/String;Landroid/graphics/Bitmap;)V
    .locals 2
    iget-object v0, p0, Lgames/loveletter/table/Site;->activity:Lgames/loveletter/table/MainActivity;
    const/4 v1, 0
    iput-boolean v1, v0, Lgames/loveletter/table/MainActivity;->catchingBack:Z
    iget-object v0, v0, Lgames/loveletter/table/MainActivity;->frame:Landroid/widget/FrameLayout;
    invoke-virtual {v0, v1}, Landroid/view/View;->setKeepScreenOn(Z)V
    return-void
.end method

# Android kills renderers to free memory. Unless this returns true, it kills the app too.
.method public onRenderProcessGone(Landroid/webkit/WebView;Landroid/webkit/RenderProcessGoneDetail;)Z
    .locals 1
    iget-object v0, p0, Lgames/loveletter/table/Site;->activity:Lgames/loveletter/table/MainActivity;
    invoke-virtual {v0}, Lgames/loveletter/table/MainActivity;->replaceWebView()V
    const/4 v0, 1
    return v0
.end method
