RubyLLM.configure do |config|
  config.request_timeout = 30
  config.max_retries = 0
end
