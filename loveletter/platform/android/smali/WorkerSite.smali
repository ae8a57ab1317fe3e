# A worker's requests can pass a WebViewClient by. They get the same answers.
.class final Lgames/loveletter/table/WorkerSite;
.super Landroid/webkit/ServiceWorkerClient;

.field private final site:Lgames/loveletter/table/Site;

.method constructor <init>(Lgames/loveletter/table/Site;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/ServiceWorkerClient;-><init>()V
    iput-object p1, p0, Lgames/loveletter/table/WorkerSite;->site:Lgames/loveletter/table/Site;
    return-void
.end method

.method public shouldInterceptRequest(Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    .locals 1
    iget-object v0, p0, Lgames/loveletter/table/WorkerSite;->site:Lgames/loveletter/table/Site;
    invoke-virtual {v0, p1}, Lgames/loveletter/table/Site;->serve(Landroid/webkit/WebResourceRequest;)Landroid/webkit/WebResourceResponse;
    move-result-object v0
    return-object v0
.end method
